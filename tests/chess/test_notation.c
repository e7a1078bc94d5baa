#include "positions.h"

#define THREE_KNIGHTS "7k/8/8/8/8/1N3N2/8/1N2K3"
#define PINNED_KNIGHT "4r1k1/8/8/8/8/8/4N3/1N2K3"
#define PAWN_OR_BISHOP "7k/8/8/8/8/2n5/1P1B4/7K"
#define PROMOTION "2r4k/1P6/8/8/8/8/8/K7"
#define EN_PASSANT "4k3/8/8/3pP3/8/8/8/4K3 w - d6"

#define GERMAN "KDTLS"
#define SPANISH "RDTAC"

/* The move in canonical notation, or why it is refused. */
static struct words reading_of(const char *fen, const char *text, const char *letters)
{
    const struct position position = chess(fen);
    struct move move;
    struct fault fault;
    if (position_read_move(&position, span_of(text), letters, &move, &fault) != DMK_OK) {
        return message_words(&fault.cause, NULL);
    }
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    position_write_line(&position, &move, 1, NOTATION_CANONICAL, &out);
    return words;
}

/* `forms` are parted by commas. */
static void assert_all_read(const char *fen, const char *letters, const char *forms,
                            const char *expected)
{
    for (struct span rest = span_of(forms); rest.length > 0;) {
        const struct span form = span_take_until(&rest, ',');
        struct move_text text = {0};
        memcpy(text.text, form.start, form.length);
        const struct words reading = reading_of(fen, text.text, letters);
        if (strcmp(reading.text, expected) != 0) {
            fail_because("%s gives \"%s\", not %s", text.text, reading.text, expected);
        }
    }
}

static void assert_written(struct position position, const char *move, enum notation notation,
                           const char *expected)
{
    assert_string_equal(position_move_text(&position, test_move(&position, move), notation).text,
                        expected);
}

static void reads_the_forms_that_people_type(void **state)
{
    (void)state;
    assert_all_read(NULL, NULL, "Nf3,nf3,NF3,Ng1-f3,ng1f3,Ngf3,N1f3,♘f3,♞f3,g1f3,G1F3,g1 f3,g1–f3",
                    "g1f3");
    assert_all_read(NULL, NULL, "e4,E4,Pe4,♙e4,e2-e4,E2e4,e4!?,e4 !", "e2e4");
    assert_all_read(NULL, NULL, "b4,B4,b2b4,B2B4", "b2b4");
    assert_all_read(KIWIPETE, NULL, "O-O,0-0,o-o,OO,O–O,0-0+,e1g1,e1h1,Ke1-g1", "e1g1");
    assert_all_read(KIWIPETE, NULL, "O-O-O,0-0-0,ooo,e1c1,e1a1", "e1c1");
    assert_all_read(KIWIPETE, NULL, "Bxa6,bxa6,ba6,B:a6,Ba6:,B×a6,Be2xa6,BXA6", "e2a6");
    assert_all_read(EN_PASSANT, NULL, "exd6,ed6,e:d6,exd6e.p.,exd6 e.p.+,exd6+ ep,xd6", "e5d6");
    assert_all_read(PROMOTION, NULL, "b8=Q,b8Q,b8q,b8(Q),b8/Q,b8=♕,b7b8q,b7-b8=Q+,b8 q", "b7b8q");
    assert_all_read(PROMOTION, NULL, "bxc8=B,bc8b,b7c8b", "b7c8b");
}

static void a_small_b_is_the_pawn_where_one_could_be_meant(void **state)
{
    (void)state;
    assert_all_read(PAWN_OR_BISHOP, NULL, "bxc3,bc3", "b2c3");
    assert_all_read(PAWN_OR_BISHOP, NULL, "Bxc3,Bc3,bdc3,bd2c3", "d2c3");
    assert_all_read("7k/8/8/8/8/2n5/3B4/7K", NULL, "bxc3", "d2c3");
    assert_contains(reading_of("7k/8/8/8/8/2n5/3B4/7K", "bxc3", "KQRBN").text, "no pawn");
    assert_contains(reading_of("1r5k/8/8/8/8/2n5/1P1B4/1K6", "bxc3", NULL).text, "pinned");
}

static void reads_the_letters_of_other_languages(void **state)
{
    (void)state;
    assert_all_read(NULL, SPANISH, "Cf3,cf3,Cg1-f3,g1f3,♘f3", "g1f3");
    assert_all_read(NULL, SPANISH, "Cc3,cc3", "b1c3");
    assert_all_read(NULL, GERMAN, "Sf3,sf3", "g1f3");
    assert_all_read(KIWIPETE, SPANISH, "Rf1,rf1", "e1f1");
    assert_all_read(KIWIPETE, GERMAN, "dxe6", "d5e6");
    assert_all_read(KIWIPETE, GERMAN, "de3,De3", "f3e3");
    assert_all_read(PROMOTION, SPANISH, "b8=T,b8t,b7b8r", "b7b8r");
    assert_all_read(NULL, "KDTLP", "Pf3", "g1f3");
}

static void an_unknown_capital_is_never_skipped(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Cf3", "KQRBN"}, {"Sf3", "KQRBN"}, {"Pf3", "KQRBN"},  {"Ff3", "KQRBN"},
        {"Nf3", GERMAN},  {"Cf3", NULL},    {"Axb3", "KQRBN"}, {"Cg1f3", "KQRBN"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(reading_of(NULL, cases[i][0], cases[i][1]).text, "piece letters");
    }
    assert_contains(reading_of(PROMOTION, "b8=D", "KQRBN").text, "piece letters");
}

static void writes_no_more_of_the_origin_than_is_needed(void **state)
{
    (void)state;
    assert_written(chess(PINNED_KNIGHT), "Nbc3", NOTATION_STANDARD, "Nc3");
    assert_written(chess(THREE_KNIGHTS), "b3d2", NOTATION_STANDARD, "Nb3d2");
    assert_written(chess(THREE_KNIGHTS), "b1d2", NOTATION_STANDARD, "N1d2");
    assert_written(chess(THREE_KNIGHTS), "f3d2", NOTATION_STANDARD, "Nfd2");
}

static void writes_each_notation(void **state)
{
    (void)state;
    assert_written(chess(PROMOTION), "b7c8q", NOTATION_STANDARD, "bxc8=Q+");
    assert_written(chess(PROMOTION), "b7c8q", NOTATION_LONG, "b7xc8=Q+");
    assert_written(chess(EN_PASSANT), "e5d6", NOTATION_STANDARD, "exd6");
    assert_written(chess(NULL), "Nf3", NOTATION_LONG, "Ng1-f3");
    assert_written(chess("6k1/5ppp/8/8/8/8/8/1R4K1"), "b1b8", NOTATION_STANDARD, "Rb8#");
    assert_written(chess("5k2/8/8/8/8/8/8/4K2R w K"), "e1g1", NOTATION_STANDARD, "O-O+");
    assert_written(chess960(KIWIPETE), "e1g1", NOTATION_CANONICAL, "e1h1");
}

static void describes_moves_in_words(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {NULL, "Nf3", "knight from g1 to f3"},
        {KIWIPETE, "O-O-O", "castles queenside"},
        {EN_PASSANT, "exd6", "pawn from e5 to d6, takes the pawn on d5 en passant"},
        {PROMOTION, "bxc8=Q", "pawn from b7 takes the rook on c8, promotes to queen, check"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = chess(cases[i][0]);
        const struct message words =
            position_describe_move(&position, test_move(&position, cases[i][1]));
        assert_string_equal(message_words(&words, NULL).text, cases[i][2]);
    }
}

static void illegal_moves_are_refused_with_their_cause(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {NULL, "i2", "i2 is off the board"},
        {NULL, "a9", "a9 is off the board"},
        {NULL, "e10", "e10 is off the board"},
        {NULL, "e9e4", "e9 is off the board"},
        {NULL, "i2h3", "i2 is off the board"},
        {NULL, "e3e4", "there is no piece on e3"},
        {NULL, "e7e5", "the pawn on e7 is not yours: it is White's turn"},
        {NULL, "Nf6", "it is White's turn"},
        {NULL, "Bg1f3", "there is no bishop on g1"},
        {NULL, "Bc4", "the bishop on f1 is blocked by the pawn on e2"},
        {NULL, "Nd2", "your own pawn stands on d2"},
        {NULL, "Nd4", "no knight of yours can reach d4"},
        {NULL, "Nbf3", "the knight on b1 cannot reach f3"},
        {NULL, "Ncf3", "from that file or rank"},
        {NULL, "e2e5", "a pawn steps ahead"},
        {NULL, "exd3", "the pawn on e2 has nothing to capture on d3"},
        {NULL, "e4=Q", "only a pawn that reaches the last rank"},
        {KIWIPETE, "h3", "the pawn on h2 is blocked by the pawn on h3"},
        {PINNED_KNIGHT, "Ng3", "the knight on e2 is pinned to your king"},
        {PINNED_KNIGHT, "Qd4", "you have no queen"},
        {"4r1k1/8/8/8/8/8/8/1N2K3", "Nc3", "your king is in check from the rook on e8"},
        {"3r2k1/8/8/8/8/8/8/1N2K3", "Kd1", "would be in check on d1 from the rook on d8"},
        {"4k3/8/8/3pP3/8/8/8/4K3", "exd6", "only right after its double step"},
        {"4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", "would leave your king in check"},
        {PROMOTION, "b7b8k", "promotes to a queen, a rook"},
        {NULL, "O-O", "the bishop on f1 is in the way"},
        {"4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", "the rook has moved"},
        {"4k3/8/8/8/8/8/8/R3K2R w -", "e1g1", "your king or both rooks have moved"},
        {"k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "out of check"},
        {"k4r2/8/8/8/8/8/8/4K2R w K", "O-O", "through check on f1"},
        {"k5r1/8/8/8/8/8/8/4K2R w K", "O-O", "into check on g1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = chess(cases[i][0]);
        assert_move_refused(&position, cases[i][1], DMK_ILLEGAL_MOVE, cases[i][2]);
    }
}

static void other_refusals_have_a_status_of_their_own(void **state)
{
    (void)state;
    struct position position = chess(THREE_KNIGHTS);
    assert_move_refused(&position, "Nbd2", DMK_AMBIGUOUS_MOVE, "N1d2, Nb3d2");
    static const char *const nonsense[] = {"hello", "+", "O", "O-O-O-O", "4", "=Q", "N", "2e4"};
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        assert_move_refused(&position, nonsense[i], DMK_BAD_NOTATION, "is not a move");
    }

    position = chess("1R4k1/5ppp/8/8/8/8/8/6K1 b");
    assert_move_refused(&position, "h6", DMK_GAME_OVER, "over");

    position = chess(PROMOTION);
    struct move move = NO_MOVE;
    assert_int_equal(position_read_move(&position, span_of("b7b8"), NULL, &move, NULL),
                     DMK_INCOMPLETE_MOVE);
    assert_true(move_equals(move, test_move(&position, "b8=Q")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_forms_that_people_type),
        cmocka_unit_test(a_small_b_is_the_pawn_where_one_could_be_meant),
        cmocka_unit_test(reads_the_letters_of_other_languages),
        cmocka_unit_test(an_unknown_capital_is_never_skipped),
        cmocka_unit_test(writes_no_more_of_the_origin_than_is_needed),
        cmocka_unit_test(writes_each_notation),
        cmocka_unit_test(describes_moves_in_words),
        cmocka_unit_test(illegal_moves_are_refused_with_their_cause),
        cmocka_unit_test(other_refusals_have_a_status_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
