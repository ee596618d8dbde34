// What the shared flags mean, for one run.
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "windoku/formats/write/writer.hpp"
#include "windoku/service/options.hpp"
#include "windoku/service/results.hpp"
#include "windoku/service/toolbox.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::service {

/// What only the front end knows. The defaults suit a program.
struct Surroundings {
  Cutoff cutoff;
  Format format = Format::json;  ///< Unless --format names one.
  bool takes_values = true;      ///< JSON records come as values, not as text.
  /// Whether anybody sees remarks other than warnings. If not, no work is spent on them.
  bool shows_advice = false;
  bool is_terminal = false;  ///< The results go to one.
  bool colour = false;
  int width = 0;  ///< The columns at which to wrap prose; 0 for none.
};

/// The warnings that a run gives only once.
enum class Topic {
  overruled_rules,
  rules_left_out,
  mentioned_rules,
  rules_text,
  link_not_unique,
  no_hidden_windows,
  unused_encoding,
  count
};

/// Threads may share one, and its copies share what has been said.
struct Settings : Surroundings {
  /// Throws a Failure for a bad value, and for rules that no grid keeps.
  Settings(const Options& options, const Surroundings& surroundings, Toolbox& tools);

  /// The rules of a record: those named, else its own, else Windoku. Its region map replaces their boxes.
  [[nodiscard]] Rules rules_for(const Record& record) const;
  /// For a command that reads no records.
  [[nodiscard]] Rules rules() const { return named_rules.value_or(Rules()); }

  using Judge = std::function<Verdict(const Cutoff&)>;
  /// Every command asks this of every record that it takes, and shows them after the record's place. A link's
  /// rules text can take the puzzle's verdict, from `judge` if there is one.
  [[nodiscard]] std::vector<std::string> warnings_about(const Record& record,
                                                        const Judge& judge = nullptr) const;
  /// Adds a warning, once, if the format leaves out the report's rules. `write` calls it.
  void warn_of_lost_rules(const Writer& writer, const Report& report,
                          std::vector<std::string>& remarks) const;

  /// The columns are the keys that CSV shows before the note, and after it.
  [[nodiscard]] Writer writer(std::vector<std::string_view> columns,
                              std::vector<std::string_view> later_columns = {}) const;
  /// Every record of every command goes out through here.
  void write(const Writer& writer, const Report& report, Records& records,
             std::vector<std::string>& remarks) const;

  [[nodiscard]] bool has_said(Topic topic) const { return (*said_)[static_cast<std::size_t>(topic)]; }
  /// True for the first caller only, who is then to say it.
  [[nodiscard]] bool may_say(Topic topic) const {
    return !(*said_)[static_cast<std::size_t>(topic)].exchange(true);
  }

  std::optional<Rules> named_rules;
  Engine engine;

 private:
  using Said = std::array<std::atomic<bool>, static_cast<std::size_t>(Topic::count)>;
  std::shared_ptr<Said> said_ = std::make_shared<Said>();
};

/// `cutoff`, but no later than --time-limit from now.
Cutoff with_time_limit(const Cutoff& cutoff, const Options& options);

/// For a command that has no use for pencil marks, and must not drop them.
std::string refusal_of_marks(std::string_view command);

}  // namespace windoku::service
