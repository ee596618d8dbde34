// The rules in English, for links and the terminal. Print has them in each of its languages.
#pragma once

#include <string>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// One sentence a line, with no line end after the last. Hidden windows follow from the rest, and go unsaid.
std::string rules_in_words(const Rules& rules);

}  // namespace windoku
