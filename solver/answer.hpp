#pragma once

namespace windoku {

/// The answer of a search that can be cut off. It is not a bool so that `unknown` cannot pass for `no`.
enum class Answer { yes, no, unknown };

}  // namespace windoku
