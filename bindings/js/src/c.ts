// The functions of the WebAssembly module: the public C API, and what ../module adds to it. The
// build exports each `dmk_` function that is named here.

/** An address in the module's memory. 0 is NULL. */
export type Pointer = number;
/** A `dmk_status`. */
export type Status = number;
/** C gives a `bool` as 0 or 1. */
export type Flag = number;

type P = Pointer;

export interface C {
  memory: WebAssembly.Memory;
  malloc(size: number): P;
  free(address: P): void;

  dmk_version(): P;
  dmk_text_free(text: P): void;
  dmk_language_at(index: number): P;
  dmk_language_find(code: P, language: P, error: P): Status;
  dmk_language_code(language: P): P;
  dmk_language_name(language: P): P;
  dmk_about_level(level: number, language: P): P;

  dmk_board_free(board: P): void;
  dmk_board_game(board: P): P;
  dmk_board_options(board: P, out: P, size: number): number;
  dmk_board_language(board: P): P;
  dmk_board_rows(board: P): number;
  dmk_board_columns(board: P): number;
  dmk_board_cell_named(board: P, name: P): number;
  dmk_board_cell_name(board: P, cell: number, out: P, size: number): number;
  dmk_board_get(board: P, cell: number): number;
  dmk_board_write(board: P, out: P, size: number): number;
  dmk_board_diagram(board: P, out: P, size: number): number;
  dmk_board_key(board: P): bigint;
  dmk_board_in_check(board: P, colour: number): Flag;

  dmk_game_copy(game: P, copy: P, error: P): Status;
  dmk_game_free(game: P): void;
  dmk_game_set_language(game: P, language: P): void;
  dmk_game_board(game: P): P;
  dmk_game_first_position(game: P, out: P, size: number): number;
  dmk_game_ply(game: P): number;
  dmk_game_move_number(game: P): number;
  dmk_game_turn(game: P): number;
  dmk_game_seat(game: P): number;
  dmk_game_seat_colour(game: P, seat: number): number;
  dmk_game_prompt(game: P, out: P, size: number): number;
  dmk_game_play(game: P, move: P, error: P): Status;
  dmk_game_evaluate(game: P): number;
  dmk_game_take_back(game: P, error: P): Status;
  dmk_game_ending(game: P): P;
  dmk_game_winner(game: P): number;
  dmk_game_describe_ending(game: P, out: P, size: number): number;
  dmk_game_declare(game: P, winner: number, ending: P, error: P): Status;
  dmk_game_claimable(game: P): P;
  dmk_game_claim_draw(game: P, error: P): Status;

  dmk_game_list(game: P, moves: P, capacity: number): number;
  dmk_game_read_move(game: P, text: P, move: P, error: P): Status;
  dmk_move_name(move: P, out: P, size: number): number;
  dmk_game_move_text(game: P, move: P, notation: number, out: P, size: number): number;
  dmk_game_move_captures(game: P, move: P, cells: P, capacity: number): number;
  dmk_game_move_steps(game: P, move: P, steps: P, capacity: number): number;

  dmk_game_node(game: P): number;
  dmk_game_last_node(game: P): number;
  dmk_game_go_to(game: P, node: number, error: P): Status;
  dmk_game_follow(game: P, move: P, error: P): Status;
  dmk_node_parent(game: P, node: number): number;
  dmk_node_first_child(game: P, node: number): number;
  dmk_node_next_sibling(game: P, node: number): number;
  dmk_node_move(game: P, node: number, move: P, error: P): Status;
  dmk_node_text(game: P, node: number, notation: number, out: P, size: number): number;
  dmk_node_promote(game: P, node: number, error: P): Status;
  dmk_node_remove(game: P, node: number, error: P): Status;
  dmk_node_comment(game: P, node: number, place: number): P;
  dmk_node_set_comment(game: P, node: number, place: number, text: P, error: P): Status;
  dmk_node_glyphs(game: P, node: number, glyphs: P, capacity: number): number;
  dmk_node_set_glyphs(game: P, node: number, glyphs: P, count: number, error: P): Status;
  dmk_node_clock(game: P, node: number): bigint;
  dmk_node_set_clock(game: P, node: number, milliseconds: bigint, error: P): Status;

  dmk_game_tag_name(game: P, index: number): P;
  dmk_game_tag(game: P, name: P): P;
  dmk_game_check_tag(game: P, name: P, value: P, error: P): Status;
  dmk_game_set_tag(game: P, name: P, value: P, error: P): Status;
  dmk_game_remove_tag(game: P, name: P): void;
  dmk_reader_feed(reader: P, bytes: P, size: number, error: P): Status;
  dmk_reader_end(reader: P): void;
  dmk_reader_next(reader: P, game: P, error: P): Status;
  dmk_reader_warning(reader: P, warning: P): Flag;
  dmk_reader_free(reader: P): void;
  dmk_pieces_svg(svg: P, error: P): Status;

  dmk_engine_new(threads: number, megabytes: number, engine: P, error: P): Status;
  dmk_engine_free(engine: P): void;

  language_missing(codes: P): P;
  last_error(): P;
  last_error_message(): P;
  last_error_line(): number;
  last_made(): P;
  no_memory(): Status;

  game_start(name: P, options: P, position: P, language: P): Status;
  board_start(name: P, options: P, position: P, language: P): Status;
  game_make(game: P, a: number, b: number, c: number, d: number, e: number, f: number): Status;
  game_move_texts(game: P, played: boolean, notation: number): Status;
  game_next_steps(game: P, steps: P, count: number, move: P): Status;
  game_write(game: P, format: P): Status;
  game_pack(game: P): number;
  game_unpack(packed: P): Status;
  reader_start(game: P, options: P, encoding: P, letters: P, fileName: P, language: P): Status;
  draw(
    game: P,
    board: P,
    flipped: boolean,
    bare: boolean,
    numbered: boolean,
    hideLastMove: boolean,
    pixels: number,
    caption: P,
    arrows: P,
    marks: P,
  ): Status;

  search_start(
    game: P,
    engine: P,
    level: number,
    depth: number,
    nodes: number,
    milliseconds: number,
    seed: number,
    lines: number,
    notation: number,
  ): Status;
  question_start(game: P, engine: P, isThreat: boolean, nodes: number): Status;
  review_start(game: P, nodes: number): Status;
  job_resume(job: P, sliceMs: number): Flag;
  job_is_waiting(job: P): Flag;
  job_stop(job: P): void;
  job_take_news(job: P): Flag;
  job_answer(job: P): Status;
  job_take_game(job: P): P;
  job_free(job: P): void;

  reply_pace_ms(): number;
  reply_time_ms(level: number): number;

  describe_games(language: P): Status;
  describe_words(language: P): Status;
  describe_position(game: P): Status;
}
