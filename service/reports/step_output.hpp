// An explained step as text and as data.
#pragma once

#include "windoku/formats/write/report.hpp"
#include "windoku/solver/logic/explain/explainer.hpp"

namespace windoku::service {

/// How much of a step is shown. The values are those of --hint.
enum class Detail { where = 1, why = 2, all = 3 };

/// One or more lines, with no line end after the last.
std::string text_of(const logic::ExplainedStep& told, Detail detail);

/// Gives away no more than the text does.
Json json_of(const logic::ExplainedStep& told, Detail detail);

}  // namespace windoku::service
