#include "windoku/web/endpoints.hpp"

#include <fmt/format.h>

#include "windoku/formats/write/report_json.hpp"
#include "windoku/service/board/geometry.hpp"
#include "windoku/service/board/true_digits.hpp"
#include "windoku/service/commands/decode.hpp"
#include "windoku/service/commands/export.hpp"
#include "windoku/service/commands/generate.hpp"
#include "windoku/service/commands/print.hpp"
#include "windoku/web/limits.hpp"
#include "windoku/web/offline_page.hpp"

namespace windoku::web {
namespace {

using service::ExitCode;
using service::Results;
using service::Settings;

// A command line says this by the ending of -o.
constexpr service::Flag kMediumFlag = {"format", "pdf|svg|png|html", "the kind of file", "pdf"};

void add(const Results& more, Job& job) {
  const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
  Results& results = job.results;
  append(results.text, more.text);
  append(results.ranked, more.ranked);
  append(results.files, more.files);
  append(results.errors, more.errors);
  append(results.remarks, more.remarks);
  results.raise(more.exit);
  job.progress.finished += more.finished;
  if (results.text.size() > kMostAnswerMegabytes << 20)
    throw TooLarge(fmt::format("the answer would be over {} MB", kMostAnswerMegabytes));
}

void begin(const Writer& writer, Job& job) {
  job.format = writer.format;
  job.results.text = writer.header();
}

// Record by record, so that progress shows and `adapt` sees each puzzle's results alone.
void answer_each(Job& job, const std::function<void(Results&)>& adapt) {
  const service::Options& options = job.question.options;
  service::BatchRun run(job.command.batch(options), Settings(options, job.surroundings));
  begin(run.writer(), job);
  for (const service::Portion& portion : job.question.portions()) {
    for (const Record& record : portion.records) {
      Results results =
          run.answer({portion.source, {record}}, job.tools, [&](const Results& part) { add(part, job); });
      adapt(results);
      add(results, job);
      if (results.ends_run) return;
    }
  }
}

void run_batch(Job& job) {
  answer_each(job, [](Results&) {});
}

void run_prove(Job& job) {
  answer_each(job, [](Results& results) {
    if (results.files.empty()) return;
    Json files;
    for (const service::File& file : std::exchange(results.files, {})) files[file.name] = file.bytes;
    results.text += json_text({{"files", files}}) + '\n';
  });
}

void run_export(Job& job) {
  const Question& question = job.question;
  if (question.options.has(service::kRulesOnlyFlag)) {
    if (!question.inputs.empty()) throw service::Failure("--rules-only takes no puzzle");
    return add({.files = {export_rules(question.options, Settings(question.options, job.surroundings))}},
               job);
  }
  const std::vector<service::Portion> portions = question.portions();
  if (portions.size() > 1 || portions.front().records.size() > 1)
    throw service::Failure("a reply is one file, so export takes one puzzle");
  answer_each(job, [](Results& results) { results.text.clear(); });
}

void run_decode(Job& job) {
  const service::DecodeRequest request(job.question.options,
                                       Settings(job.question.options, job.surroundings));
  if (job.question.inputs.size() != 1)
    throw service::Failure("decode takes one solver's answer as its input");
  begin(request.writer, job);
  add({.remarks = request.remarks}, job);
  add(decode_answer(request, job.question.inputs.front().text, "input"), job);
}

void run_generate(Job& job) {
  const service::GenerateRequest request(job.question.options, job.surroundings);
  if (request.end - request.start > kMostPuzzles)
    throw TooLarge(fmt::format("a request makes up to {} puzzles", kMostPuzzles));
  begin(request.writer, job);
  add({.remarks = request.remarks}, job);
  Generator generator = request.make_generator();
  for (std::uint64_t number = request.start; number < request.end; ++number) {
    const Results results = generate(request, generator, number, number + 1,
                                     [&](int clues) { job.progress.nearest_clues = clues; });
    add(results, job);
    if (results.ends_run) return;
  }
}

void run_print(Job& job) {
  const Question& question = job.question;
  const service::PrintRequest request(question.options, "puzzles." + *question.options.text(kMediumFlag));
  service::Manuscript manuscript(Settings(question.options, job.surroundings));
  const std::vector<service::Portion> portions = question.portions();
  for (std::size_t index = 0; index < portions.size(); ++index)
    manuscript.add(portions[index], question.inputs[index].title);
  add(manuscript.examine(0, manuscript.size(), job.tools), job);
  add({.remarks = manuscript.remarks(job.tools)}, job);
  if (job.results.exit != ExitCode::done) return;

  service::Printout printout(request, manuscript, offline_page);
  if (printout.names().size() > 1)
    throw service::Failure(fmt::format("a reply is one file, and this would be {}", printout.names().size()));
  const std::optional<std::string> bytes = printout.draw(0, job.surroundings.cutoff);
  if (!bytes) return job.results.raise(ExitCode::unfinished);
  add({.files = {{request.name, *bytes}}, .remarks = printout.warnings()}, job);
}

void run_rules(Job& job) {
  add({.text =
           json_text(service::geometry_of(Settings(job.question.options, job.surroundings).rules())) + '\n'},
      job);
}

std::vector<Endpoint> make_endpoints() {
  const std::map<std::string_view, void (*)(Job&)> own_ways = {
      {"decode", run_decode}, {"export", run_export}, {"generate", run_generate},
      {"print", run_print},   {"prove", run_prove},   {"rules", run_rules}};
  std::vector<service::Command> commands = service::all_commands();
  commands.push_back(service::candidates_command());
  commands.push_back(service::rules_command());
  std::vector<Endpoint> made;
  for (service::Command& command : commands) {
    if (command.name == "print") command.flags.push_back(kMediumFlag);
    if (own_ways.contains(command.name)) {
      made.push_back({command, own_ways.at(command.name)});
    } else if (command.batch != nullptr) {
      made.push_back({command, run_batch});
    }
  }
  return made;
}

}  // namespace

const std::vector<Endpoint>& endpoints() {
  static const std::vector<Endpoint> table = make_endpoints();
  return table;
}

}  // namespace windoku::web
