/* For the scanner alone. It warns of each function that bindings could not call, even one that is
 * not exported, unless that is named here. */

/**
 * rith_flight_targets: (skip)
 */

/**
 * rith_game_add_move: (skip)
 */

/**
 * rith_game_get_end: (skip)
 */

/**
 * rith_game_get_line: (skip)
 */

/**
 * rith_game_get_next: (skip)
 */

/**
 * rith_game_play_on: (skip)
 */

/**
 * rith_harmonies_foreach: (skip)
 */

/**
 * rith_harmonies_list: (skip)
 */

/**
 * rith_items: (skip)
 */

/**
 * rith_node_find_child: (skip)
 */

/**
 * rith_node_get_last: (skip)
 */

/**
 * rith_node_list_all: (skip)
 */

/**
 * rith_position_ids_on: (skip)
 */

/**
 * rith_position_squares_of: (skip)
 */

/**
 * rith_victory_pool: (skip)
 */

/**
 * rith_computer_choose_in_line_async: (skip)
 */

/**
 * rith_computer_hint_in_line_async: (skip)
 */

/**
 * rith_session_get_hint: (skip)
 */

/**
 * rith_session_get_line: (skip)
 */

/**
 * rith_session_get_reviewer: (skip)
 */

/**
 * rith_session_get_tray: (skip)
 */

/**
 * rith_session_use_archive: (skip)
 */

/**
 * rith_game_get_time_control: (skip)
 */

/**
 * rith_game_set_time_control: (skip)
 */

/**
 * rith_game_get_earlier_results: (skip)
 */

/**
 * rith_session_get_clock: (skip)
 */

/**
 * rith_game_add_line: (skip)
 */

/**
 * rith_session_get_analyser: (skip)
 */
