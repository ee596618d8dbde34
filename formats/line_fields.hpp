// The fields that commands write between a line's cells and its note. A reader drops them, so that chained
// commands do not pile them up.
#pragma once

#include <string_view>

namespace windoku {

/// What may stand around a field that a user has typed.
inline constexpr std::string_view kFieldEnds = " \t,;|\"";

/// `tail` is what follows the first tab of a line. If it does not start with a command's fields, it is all
/// note.
std::string_view without_line_fields(std::string_view tail);

/// Whether a command has written the line, so that no grid in its note is a second puzzle or a map. It has if
/// the line has its fields, or the space after a tab with which it guards a note.
bool has_plain_note(std::string_view line);

}  // namespace windoku
