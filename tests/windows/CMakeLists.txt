# The Windows programs that test_zip.py needs beside those of the zip.
foreach(name decode host)
  add_executable(windows_${name} EXCLUDE_FROM_ALL ${name}.c)
  target_link_libraries(windows_${name} PRIVATE dmk_formats)
endforeach()
add_executable(windows_batch EXCLUDE_FROM_ALL batch.c)
target_link_libraries(windows_batch PRIVATE damoku::damoku)
