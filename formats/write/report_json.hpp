#pragma once

#include <string>

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// The report as one object: puzzle, status, solutions, the command's fields and the note, where it has them.
Value::Object fields_of(const Report& report);

/// On one line.
std::string to_json(const Value& value);
/// Likewise, with every other character escaped.
std::string to_ascii_json(const Value& value);

}  // namespace windoku
