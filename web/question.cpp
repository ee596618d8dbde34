#include "windoku/web/question.hpp"

#include <fmt/format.h>

#include "windoku/formats/write/report_json.hpp"
#include "windoku/web/limits.hpp"
#include "windoku/web/reply.hpp"

namespace windoku::web {
namespace {

using service::Failure;
using service::Flag;

Json parse_object(std::string_view body) {
  // Copying a deep tree overflows the stack, and filling a wide object takes quadratic time.
  constexpr int kDeepest = 4;
  std::size_t steps_left = 10 * kMostPuzzles;
  const auto watch = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > kDeepest || --steps_left == 0)
      throw Failure("the request has too many values, or nests too deep");
    return true;
  };
  Json json = Json::parse(body, watch, false);
  if (!json.is_object()) throw Failure("the request is not a JSON object");
  return json;
}

std::vector<Question::Input> inputs_of(const Json& value) {
  if (value.is_string()) return {{.text = value}};
  const auto is_file = [](const Json& item) {
    return item.is_object() && item.size() == 2 && item.value("title", Json()).is_string() &&
           item.value("text", Json()).is_string();
  };
  if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_file))
    throw Failure("input takes a text, or a list of objects with a title and a text");
  std::vector<Question::Input> inputs;
  for (const Json& item : value) inputs.push_back({item["title"], item["text"]});
  return inputs;
}

void set_flag(const Flag& flag, const Json& value, service::Options& options) {
  if (flag.source == service::Source::local)
    throw Failure(fmt::format("--{} is about this machine, so a request cannot give it", flag.name));
  if (flag.is_switch()) {
    if (!value.is_boolean()) throw Failure(fmt::format("--{} takes true or false", flag.name));
    if (value.get<bool>()) options.set(flag, "");
  } else if (value.is_string() || value.is_number()) {
    options.set(flag, value.is_string() ? value.get<std::string>() : json_text(value),
                std::string(flag.name));
  } else {
    throw Failure(fmt::format("--{} takes a text or a number", flag.name));
  }
}

}  // namespace

Question::Question(const service::Command& command, std::string_view body) : options(command.flags) {
  const Json json = parse_object(body);
  for (const auto& [key, value] : json.items()) {
    if (value.is_null()) continue;
    if (key == "input") {
      inputs = inputs_of(value);
    } else if (const Flag* const flag = options.flag_named(key)) {
      set_flag(*flag, value, options);
    } else {
      throw Failure(fmt::format("{} has no flag --{}", command.name, key));
    }
  }
  if (command.operands.empty() && !std::ranges::all_of(inputs, &std::string::empty, &Input::text))
    throw Failure(fmt::format("{} takes flags only, and no input", command.name));
}

std::vector<service::Portion> Question::portions() const {
  std::vector<service::Portion> portions;
  std::size_t count = 0;
  for (const auto& [title, text] : inputs) {
    portions.push_back({title.empty() ? "input" : title, read_puzzles(text, Reading::rules_and_marks)});
    if (portions.back().records.empty()) throw Failure(portions.back().source + " holds no puzzle");
    count += portions.back().records.size();
    if (count > kMostPuzzles) throw TooLarge(fmt::format("a request takes up to {} puzzles", kMostPuzzles));
  }
  if (count == 0) throw Failure("the request has no input");
  return portions;
}

}  // namespace windoku::web
