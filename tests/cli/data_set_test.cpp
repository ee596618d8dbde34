// `explain --format json` as the row of a data set.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "windoku/formats/reader.hpp"
#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using Row = nlohmann::ordered_json;
using testing::HasSubstr;

std::vector<Row> rows_of(const std::string& command, const std::string& input = "") {
  const auto run = test::Shell().run(command, input);
  EXPECT_EQ(run.exit, 0) << run.err;
  std::vector<Row> rows;
  for (const std::string& line : run.lines()) rows.push_back(Row::parse(line));
  return rows;
}

// A position, kept as docs/rating.md tells a reader to.
class Replay {
 public:
  explicit Replay(const Record& record) : drawn_(record.rules_or(Rules()).without_hidden_windows()) {
    for (const Placement mark : record.struck.list()) strike(mark);
    for (const Placement clue : record.puzzle->clues()) place(clue);
  }

  void take(const Row& step) {
    for (const char* key : {"hidden_window_eliminations", "eliminations"}) {
      for (const Row& candidate : step.at(key)) strike(placement_of(candidate));
    }
    for (const Row& candidate : step.at("placements")) place(placement_of(candidate));
  }

  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }

 private:
  static Placement placement_of(const Row& candidate) {
    const std::string name = candidate.at("cell");
    return {Cell(kSide * (name[1] - '1') + name[3] - '1'), Digit(candidate.at("digit").get<int>())};
  }

  void strike(Placement candidate) { std::erase(texts_[candidate.cell.index()], candidate.digit.symbol()); }

  void place(Placement placement) {
    for (const Cell peer : drawn_.peers(placement.cell)) strike({peer, placement.digit});
    texts_[placement.cell.index()] = placement.digit.symbol();
  }

  Rules drawn_;
  std::vector<std::string> texts_ = std::vector<std::string>(kCellCount, "123456789");
};

TEST(DataSet, ReplayingTheStepsGivesEachNextPositionAndThenTheSolution) {
  const std::vector<Row> rows =
      rows_of("(echo " + test::puzzle_text +
              "; head -3 $DATA/minimal.txt; cat $DATA/with-rules/27-strikes.txt; for rules in windoku+killer "
              "windoku+anti-king; do windoku generate --seed 1 --difficulty easy --rules $rules; done) | "
              "windoku explain --positions --format json");
  EXPECT_EQ(rows.size(), 7);
  for (const Row& row : rows) {
    Replay replay(read_puzzles(row.dump(), Reading::rules_and_marks).at(0));
    for (const Row& step : row.at("steps")) {
      ASSERT_EQ(step.at("candidates").get<std::vector<std::string>>(), replay.texts()) << step.at("text");
      replay.take(step);
    }
    std::string digits;
    for (const std::string& text : replay.texts()) digits += text;
    EXPECT_EQ(digits, row.at("solution").get<std::string>());
  }
}

TEST(DataSet, ARowHasTheGradeAndEffortThatRateGives) {
  for (const std::string flags : {" --format json", " --format json --no-hidden-windows"}) {
    const std::string start = "head -6 $DATA/minimal.txt | windoku ";
    const std::vector<Row> rated = rows_of(std::string(start).append("rate").append(flags));
    const std::vector<Row> explained = rows_of(std::string(start).append("explain").append(flags));
    ASSERT_EQ(explained.size(), 6);
    for (std::size_t index = 0; index < explained.size(); ++index) {
      for (const char* key : {"rating", "difficulty", "effort"})
        EXPECT_EQ(explained[index].at(key), rated.at(index).at(key)) << key << flags;
      EXPECT_FALSE(explained[index].at("steps").at(0).contains("candidates"));
    }
  }
}

TEST(DataSet, AHintGivesNothingAway) {
  for (const std::string hint : {"1", "2", "3", "3 --positions"}) {
    const Row row = rows_of("windoku explain --format json --hint " + hint, test::puzzle_text).at(0);
    for (const char* key : {"solution", "difficulty", "effort"}) EXPECT_FALSE(row.contains(key)) << key;
  }
}

TEST(DataSet, PositionsAreRefusedWhereTheyHaveNoPlace) {
  for (const std::string flags : {"", "--format csv", "--format json --hint 2"}) {
    const auto run = test::Shell().run("windoku explain --positions " + flags, test::puzzle_text);
    EXPECT_THAT(run.err, HasSubstr("windoku: --positions "));
    EXPECT_EQ(run.exit, 2);
  }
}

}  // namespace
}  // namespace windoku
