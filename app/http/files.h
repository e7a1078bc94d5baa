/* The files of the browser app. All of them are built into the program. */
#pragma once

#include "base/embedded.h"
#include "service/request.h"

/* Fills the reply with the file that the path names. */
MUST_CHECK dmk_status files_answer(const struct embedded_file *files, struct request *request,
                                   struct fault *fault);
