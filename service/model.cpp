#include "windoku/service/model.hpp"

#include <fmt/format.h>

namespace windoku::service {

Model::Model(const Options& options, bool has_hidden_windows)
    : encoding(*options.choice(kEncodingFlag, kEncodings)),
      hidden_windows(has_hidden_windows ? !options.has(kWithoutHiddenWindowsFlag)
                                        : options.has(kWithHiddenWindowsFlag)),
      names_hidden_windows(options.has(kWithHiddenWindowsFlag) || options.has(kWithoutHiddenWindowsFlag)) {
  if (options.has(kWithHiddenWindowsFlag) && options.has(kWithoutHiddenWindowsFlag))
    throw Failure("give --hidden-windows or --no-hidden-windows, not both");
}

Rules Model::applied_to(const Rules& rules) const {
  return hidden_windows ? rules : rules.without_hidden_windows();
}

Rules Model::rules_of(PuzzleTask& task) const {
  if (const auto warning = warning_about(task.rules(), task.settings())) task.remark(*warning);
  return applied_to(task.rules());
}

std::optional<std::string> Model::warning_about(const Rules& rules, const Settings& settings) const {
  if (!names_hidden_windows || rules.has(HouseKind::hidden_window) ||
      !settings.may_say(Topic::no_hidden_windows))
    return std::nullopt;
  return fmt::format("warning: --{}hidden-windows changes nothing, as the rules {} have none",
                     hidden_windows ? "" : "no-", rules.short_name());
}

}  // namespace windoku::service
