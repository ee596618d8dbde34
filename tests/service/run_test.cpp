// The service by itself, linked as a binding links it: with no Cairo, server or thread pool.
#include "windoku/service/run.hpp"

#include <gmock/gmock.h>

#include "windoku/service/question.hpp"

namespace windoku::service {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kUnique =
    "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...";
const std::string unique_line = std::string(kUnique) + '\n';
const std::string broken_line = "1" + unique_line.substr(1);

class Service : public testing::Test {
 protected:
  // Every result of a run, in order.
  std::vector<Results> steps(std::string_view command, const Json& request) {
    Question question(command_named(commands, command), request);
    service::Run run(question.command, {question.options, question.input, surroundings, tools, progress});
    std::vector<Results> all;
    while (std::optional<Results> results = run.next()) all.push_back(std::move(*results));
    tally = run.tally();
    return all;
  }

  Results whole(std::string_view command, const Json& request) {
    Results all;
    for (const Results& step : steps(command, request)) {
      std::ranges::copy(step.records.values, std::back_inserter(all.records.values));
      std::ranges::copy(step.files, std::back_inserter(all.files));
      std::ranges::copy(step.errors, std::back_inserter(all.errors));
      std::ranges::copy(step.remarks, std::back_inserter(all.remarks));
      all.records.text += step.records.text;
    }
    return all;
  }

  std::vector<Command> commands = all_commands();
  Surroundings surroundings;
  Toolbox tools;
  Progress progress;
  Tally tally;
};

TEST_F(Service, GivesRecordsAsValuesOneByOne) {
  const std::vector<Results> all =
      steps("solve", {{"input", unique_line + broken_line + unique_line.substr(1)}});
  std::vector<std::string> statuses;
  for (const Results& results : all) {
    ASSERT_EQ(results.records.values.size(), 1);
    statuses.push_back(results.records.values.front()["status"]);
  }
  EXPECT_THAT(statuses, ElementsAre("unique", "none", "invalid"));
  EXPECT_THAT(all.back().errors, ElementsAre(HasSubstr("input:3: ")));
  EXPECT_EQ(tally.exit, ExitCode::error);
  EXPECT_EQ(progress.finished, 2);
}

TEST(RecordStream, ItemsOfAListSharePortionsAndNothingElse) {
  TextInput input;
  input.are_items = true;
  for (const std::string& text : {unique_line + "Note: mine", std::string(kUnique), std::string("Rules: x"),
                                  std::string(kUnique), std::string(), unique_line + unique_line})
    input.texts.push_back({.text = text});
  RecordStream stream(input, {});
  const Portion portion = stream.next(6);
  std::vector<std::string> seen;
  for (const Record& record : portion.records) {
    const bool is_bare = record.puzzle && record.note.empty() && !record.rules;
    seen.push_back(portion.locate(record) + (is_bare ? "" : "?"));
  }
  EXPECT_THAT(seen, ElementsAre("input:1", "input:3", "input:4?", "input:5", "input:6?", "input:7"));
  EXPECT_EQ(stream.next(6).records.size(), 1);
  EXPECT_THAT(stream.next(6).records, IsEmpty());
}

TEST_F(Service, GivesOtherFormatsAsTextUnderOneHeader) {
  const Results results = whole("convert", {{"input", unique_line + unique_line}, {"format", "csv"}});
  const std::string row = std::string(kUnique) + ",,windoku\n";
  EXPECT_EQ(results.records.text, "puzzle,note,rules\n" + row + row);
  EXPECT_THAT(results.records.values, IsEmpty());
}

TEST_F(Service, HasNoLimitOnPuzzlesAndHoldsRankedOnesBack) {
  const Results made =
      whole("generate", {{"count", 1001}, {"engine", "hybrid"}, {"seed", 1}, {"format", "line"}});
  EXPECT_EQ(tally.finished, 1001);
  const std::vector<Results> rated =
      steps("rate", {{"input", made.records.text.substr(0, 20 * unique_line.size())}, {"sort", true}});
  const std::vector<Json>& records = rated.back().records.values;
  ASSERT_EQ(records.size(), 20);
  EXPECT_LT(records.front()["effort"], records.back()["effort"]);
}

TEST_F(Service, AKeptGeneratorServesOnlyItsOwnRequest) {
  const auto clues = [&](int count) {
    return whole("generate", {{"clues", count}, {"seed", 1}}).records.values.at(0);
  };
  const Json first = clues(25);
  EXPECT_EQ(clues(30)["clues"], 30);
  EXPECT_EQ(clues(25), first);
}

TEST_F(Service, GivesFiles) {
  EXPECT_THAT(whole("export", {{"input", kUnique}, {"format", "lp"}}).files.at(0).bytes,
              HasSubstr("Subject To"));
  EXPECT_TRUE(whole("prove", {{"input", kUnique}}).records.values.at(0)["files"].contains("unique.drat"));
}

TEST_F(Service, RefusesABadRequestAndGoesOn) {
  EXPECT_THROW(whole("print", Json::object()), Failure);
  EXPECT_THROW(whole("solve", Json::object()), Failure);
  EXPECT_THROW(whole("solve", {{"input", kUnique}, {"threads", 2}}), Failure);
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THROW(whole("solve", {{"input", kUnique}, {"rules", "windoku+anti-knight+anti-king"}}), Failure);
  }
  EXPECT_EQ(whole("solve", {{"input", kUnique}}).records.values.at(0)["status"], "unique");
}

TEST_F(Service, AHeartbeatCanStopARunWithNoSecondThread) {
  std::stop_source stop;
  const std::function<void()> heartbeat = [&] {
    if (progress.finished == 3) stop.request_stop();
  };
  surroundings.cutoff = {.stop = stop.get_token(), .heartbeat = &heartbeat};
  const Results results = whole("generate", {{"count", 100}, {"difficulty", "hard"}, {"seed", 1}});
  EXPECT_EQ(results.records.values.size(), 3);
  EXPECT_THAT(results.errors, ElementsAre(HasSubstr("interrupted; 3 written")));
  EXPECT_EQ(tally.exit, ExitCode::unfinished);
}

TEST_F(Service, AdvisesToRelaxARequestOnlyIfNoPuzzleMetIt) {
  const auto errors_within = [&](double seconds) {
    return whole("generate", {{"count", 1'000'000}, {"difficulty", "easy"}, {"time-limit", seconds}}).errors;
  };
  EXPECT_THAT(errors_within(1e-9), Contains(HasSubstr("out of reach")));
  std::vector<std::string> errors;
  for (double seconds = 0.05; tally.finished == 0; seconds *= 2) errors = errors_within(seconds);
  EXPECT_THAT(errors, ElementsAre(HasSubstr("written; go on with")));
}

TEST_F(Service, SpendsNoWorkOnAdviceThatNobodySees) {
  EXPECT_THAT(whole("solve", {{"input", broken_line}}).remarks, IsEmpty());
  surroundings.shows_advice = true;
  EXPECT_THAT(whole("solve", {{"input", broken_line}}).remarks, ElementsAre(HasSubstr("to make it unique")));
}

TEST_F(Service, WarnsWhenSolutionsRepeat) {
  const auto remarks = [&](std::string_view rules) {
    return whole("generate", {{"count", 12}, {"seed", 1}, {"engine", "hybrid"}, {"rules", rules}}).remarks;
  };
  EXPECT_THAT(remarks("windoku+anti-knight"), Contains(HasSubstr("warning: solutions repeat")));
  EXPECT_THAT(remarks("windoku"), Not(Contains(HasSubstr("repeat"))));
}

TEST_F(Service, TakesAllowedTechniquesAsAListAndGoesOnPastAStuckPuzzle) {
  const std::string input = std::string(kUnique) + '\n' + std::string(kUnique);
  const Results listed =
      whole("rate", {{"input", input}, {"allow", Json::array({"intersection", "naked pair"})}});
  ASSERT_EQ(listed.records.values.size(), 2);
  EXPECT_TRUE(listed.records.values.front().contains("stuck"));
  EXPECT_FALSE(tally.ended_by);
  for (const char* text : {"intersection,naked pair", "intersection\nnaked pair"})
    EXPECT_EQ(whole("rate", {{"input", input}, {"allow", text}}).records.values, listed.records.values);
}

}  // namespace
}  // namespace windoku::service
