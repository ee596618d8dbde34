#include "windoku/service/question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "windoku/formats/text.hpp"
#include "windoku/formats/write/report_json.hpp"
#include "windoku/solver/logic/technique.hpp"

namespace windoku::service {
namespace {

Json description_of(const Flag& flag) {
  Json json = {{"name", flag.name}, {"value", flag.value}, {"help", flag.help}};
  if (!flag.fallback.empty()) json["default"] = flag.fallback;
  if (flag.lists_all_choices()) json["choices"] = split(flag.value, '|');
  return json;
}

std::vector<TextInput::Text> inputs_of(const Json& value) {
  if (value.is_string()) return {{.text = value}};
  const auto is_file = [](const Json& item) {
    return item.is_object() && item.size() == 2 && item.value("title", Json()).is_string() &&
           item.value("text", Json()).is_string();
  };
  if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_file))
    throw Failure("input takes a text, or a list of objects with a title and a text");
  std::vector<TextInput::Text> inputs;
  for (const Json& item : value) inputs.push_back({item["title"], item["text"]});
  return inputs;
}

void set_flag(const Flag& flag, const Json& value, Options& options) {
  if (flag.source == Source::local)
    throw Failure(fmt::format("--{} is about this machine, so a request cannot give it", flag.name));
  if (flag.is_switch()) {
    if (!value.is_boolean()) throw Failure(fmt::format("--{} takes true or false", flag.name));
    if (value.get<bool>()) options.set(flag, "");
  } else if (value.is_string() || value.is_number()) {
    options.set(flag, value.is_string() ? value.get<std::string>() : json_text(value),
                std::string(flag.name));
  } else if (flag.takes_names() && value.is_array() &&
             std::all_of(value.begin(), value.end(), [](const Json& name) { return name.is_string(); })) {
    options.set(flag, fmt::to_string(fmt::join(value.get<std::vector<std::string>>(), ",")));
  } else {
    throw Failure(fmt::format("--{} takes a text or a number", flag.name));
  }
}

}  // namespace

Json catalogue_of(std::span<const Command> commands, bool for_binding) {
  Json json;
  for (const Command& command : commands) {
    Json flags = Json::array();
    for (const Flag& flag : command.flags) {
      if (flag.source != Source::local) flags.push_back(description_of(flag));
    }
    json["commands"].push_back({{"name", command.name}, {"summary", command.summary}, {"flags", flags}});
    if (!for_binding) continue;
    json["commands"].back()["takesInput"] = !command.operands.empty();
    json["commands"].back()["givesFile"] = command.yield == Yield::file;
  }
  for (const logic::Technique technique : logic::kTechniques)
    json["techniques"].push_back(name_of(technique));
  return json;
}

Question::Question(const Command& asked, const Json& request) : command(asked), options(asked.flags) {
  if (!request.is_object()) throw Failure("the request is not a JSON object");
  for (const auto& [key, value] : request.items()) {
    if (value.is_null()) continue;
    if (key == "input") {
      input.texts = inputs_of(value);
    } else if (const Flag* const flag = options.flag_named(key)) {
      set_flag(*flag, value, options);
    } else {
      throw Failure(fmt::format("{} has no flag --{}", command.name, key));
    }
  }
  if (command.operands.empty() &&
      !std::ranges::all_of(input.texts, &std::string::empty, &TextInput::Text::text))
    throw Failure(fmt::format("{} takes flags only, and no input", command.name));
}

void Question::require_one_puzzle() const {
  if (command.operands != kPuzzleOperands || input.are_items || input.texts.empty()) return;
  const std::vector<Record> records = read_puzzles(input.texts.front().text, Reading::rules_and_marks);
  if (std::ranges::count_if(records, [](const Record& record) { return record.puzzle.has_value(); }) > 1)
    throw Failure("the text holds several puzzles; pass a list, such as [text], to get a list");
}

}  // namespace windoku::service
