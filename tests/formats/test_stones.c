/* SGF, PSQ, RenLib, opening lists and move lists. */
#include "files.h"

#define OVERLINE "e8 a15 f8 c15 g8 e15 i8 g15 j8 i15 h8"

static void move_lists_come_in_any_spacing(void **state)
{
    (void)state;
    assert_string_equal(summary("h8 i9\nj10"), "gomoku: h8 i9 j10");
    assert_string_equal(summary("1. H8, I9 2. J10"), "gomoku: h8 i9 j10");
    assert_string_equal(summary("h8i9j10\ng7g8g9\n\nh8 h9\nh8 h7"),
                        "gomoku: h8 i9 j10\ngomoku: g7 g8 g9\ngomoku: h8 h9\ngomoku: h8 h7");
    assert_string_equal(summary_as("tictactoe", "b2 a1"), "tictactoe: b2 a1");
    assert_string_equal(converted("[Variant \"tictactoe\"] 1. b2 a1", FORMAT_MOVES, NULL),
                        "[Variant \"tictactoe\"]\n\nb2 a1\n\n");
}

static void the_rule_decides_an_overline(void **state)
{
    (void)state;
    assert_string_equal(summary(OVERLINE), "gomoku: " OVERLINE " = black");
    assert_string_equal(summary(OVERLINE " a1"), "gomoku-standard: " OVERLINE " a1");
    assert_string_equal(summary_as("renju", OVERLINE), "renju: " OVERLINE " = white");
    assert_contains(summary_as("renju", OVERLINE " a1"), "the game is over");
}

static void sgf_is_read_loosely(void **state)
{
    (void)state;
    assert_string_equal(
        summary("Two games\n(;GM[1]FF[3]SZ[15]RE[W+R]\n;Black[hh]C[a \\] (b)];W[ig])"
                "( ;GM[5]RU[Renju]AB[aa:ab];W[hh];B[tt])"),
        "gomoku: h8 i9 = white\nrenju: h8 pass");
    assert_contains(converted("(;CA[gb2312]\nPB[\xB8\xDF\xCE\xC4];B[hh])", FORMAT_SGF, NULL),
                    "PB[高文]");
}

static void bad_sgf_is_refused_with_its_line(void **state)
{
    (void)state;
    assert_string_equal(summary("(;B[hh]\n;B[ii])\n(;B[aa])"),
                        "2: move 2 is by Black, whose turn it is not\ngomoku: a15");
    assert_string_equal(summary("(;GM[4];B[hh]\n(;GM[4];B[aa])"),
                        "1: the game stops before its closing \")\"\ngomoku: a15");
    assert_contains(summary("(;B[hh]);W[ii])"), "gomoku: h8\n1: ");
    assert_contains(summary("(;SZ[15];B[pp])"), "off the board");
    assert_contains(summary("(;SZ[15:19])"), "square board");
    assert_contains(summary("(;GM[2];B[dc])"), "Othello");
    assert_contains(summary("(;GM[4]RU[Pente])"), "Pente is not supported");
}

static void sgf_is_written_strictly(void **state)
{
    (void)state;
    assert_string_equal(
        converted("[Date \"2024.01.31\"][Board \"2\"] h8! {[%clk 0:01:02.5] a]} i9 (h9) 1-0",
                  FORMAT_SGF, NULL),
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]\nDT[2024-01-31]\nRE[B+]\nTAG[Board:2]\n"
        ";B[hh]BL[62.5]TE[1]C[a\\]]\n(;W[ig])\n(;W[hg]))\n");
}

static void psq_keeps_names_times_and_the_result(void **state)
{
    (void)state;
    const char *text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1250\nAna\nBo\n-1\n2,Renju\n";
    assert_string_equal(summary(text), "renju: h8 i9 = white");
    assert_string_equal(converted(text, FORMAT_PSQ, NULL), text);
    assert_string_equal(summary("Piskvorky 20x20, 11:11, 0\r\n1,1\r\n\r\n20,20\r\n"),
                        "gomoku: a20 t1");
    assert_contains(summary("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;7\n1,1,0\n"),
                    "3: \"9;7\" is not a move");
}

static void psq_tells_what_it_loses(void **state)
{
    (void)state;
    struct losses losses = {0};
    converted("(;RU[Renju]EV[x]RE[B+R]AB[aa]AW[bb];B[hh]C[c]BL[1]TE[1](;W[ii])(;W[jj]))",
              FORMAT_PSQ, &losses);
    for (int loss = 0; loss < LOSS_KINDS; loss++) {
        assert_int_equal(losses.of[loss], loss != LOSS_BRACES);
    }
}

static void renlib_is_a_tree(void **state)
{
    (void)state;
    static const char library[] = "\xFFRenLib\xFF\3\4\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
                                  "\0\0\x78\x08Hi\bthere\0\0\x69\xC1\0\1A\0\0\0\x11\x40";
    const struct span whole = {library, sizeof library - 1};
    struct record record = {0};
    struct buffer text = {0};
    read_game(whole, &record);
    assert_int_equal(writer_add_game(&text, &record, FORMAT_MOVES, NULL, NULL), DMK_OK);
    assert_contains(buffer_text(&text), "h8 {Hi there} i9 {A} (pass a14)");
    assert_string_equal(summary_with((struct span){library, whole.length - 2}, NULL),
                        "0: the library is cut short");
    buffer_free(&text);
    record_free(&record);
}

static void openings_count_from_the_centre(void **state)
{
    (void)state;
    assert_string_equal(
        summary_as("renju", "0,0, 1,-1\n-7,7\n1,2, 3"),
        "renju: h8 i9\nrenju: a1\n3: an opening is a list of offsets: dx,dy, dx,dy");
    assert_contains(summary("Openings, 2021\nn/a,0, 1,1, 2,2\n0,\u22121"),
                    "2: an opening is a list");
    assert_string_equal(summary("Openings, 2021\n0,\u22121"), "gomoku: h9");
    assert_string_equal(summary("0,0,1,1,,,\n,,,,,,\n0;0;1;-1;;\n\"0,0\",\"1,0\""),
                        "gomoku: h8 i7\ngomoku: h8 i9\ngomoku: h8 i8");
    assert_contains(summary("0,0\n0,,1,1,2"), "2: an opening is a list");
    assert_string_equal(summary_as("gomoku size=20", "0,0, 9,9"), "gomoku: k10 t1");
}

static void go_is_not_taken_for_gomoku(void **state)
{
    (void)state;
    const char *go = "(;GM[1]SZ[19]KM[6.5];B[pd])";
    assert_contains(summary(go), "1: this is a game of Go");
    assert_string_equal(summary_as("gomoku", go), "gomoku: p16");
    assert_string_equal(summary("(;GM[1]SZ[19]KM[0];B[pd])"), "gomoku: p16");
    assert_string_equal(summary("(;GM[1]SZ[15]KM[6.5];B[hh])"), "gomoku: h8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_lists_come_in_any_spacing),
        cmocka_unit_test(the_rule_decides_an_overline),
        cmocka_unit_test(sgf_is_read_loosely),
        cmocka_unit_test(bad_sgf_is_refused_with_its_line),
        cmocka_unit_test(sgf_is_written_strictly),
        cmocka_unit_test(psq_keeps_names_times_and_the_result),
        cmocka_unit_test(psq_tells_what_it_loses),
        cmocka_unit_test(renlib_is_a_tree),
        cmocka_unit_test(openings_count_from_the_centre),
        cmocka_unit_test(go_is_not_taken_for_gomoku),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
