#include <gmock/gmock.h>

#include "windoku/tests/formats/read/reading.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation): the samples read best as sums
namespace windoku::links_test {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

// The puzzle in SudokuPad's shortened JSON, with more keys.
std::string short_json(const std::string& keys = "") {
  std::string rows;
  std::array<std::string, kSide> boxes;
  for (const Cell cell : kCells) {
    const char clue = puzzle[cell.index()];
    rows += (cell.column() == 0 ? "],[" : ",") + (clue == '.' ? "" : fmt::format("{{v:{}}}", clue));
    boxes.at(cell.row() / 3 * 3 + cell.column() / 3) += fmt::format(",[{},{}]", cell.row(), cell.column());
  }
  std::string regions;
  for (const std::string& box : boxes) regions += ",[" + box.substr(1) + ']';
  return "{id:'a',cs:50,ce:[" + rows.substr(2) + "]],re:[" + regions.substr(1) + ']' + keys + '}';
}

std::string scl_link(const std::string& json) { return "https://sudokupad.app/scl" + lz_compress(json); }

TEST(SclLink, GivesItsCluesHousesAndMetadata) {
  EXPECT_THAT(read(scl_link(short_json())), ElementsAre(puzzle + " <classic>"));
  EXPECT_THAT(
      read("ctc" + lz_compress(short_json(R"(,metadata:{t:'Ann\'s, {v:1}',antiking:t,antiknight:f})"))),
      ElementsAre(puzzle + " <anti-king> Ann's, {v:1}"));
  EXPECT_THAT(read(scl_link(short_json(",l:[],ca:[{v:'title: T'},{v:0},{unique:t,c1:070707,"
                                       "ce:[[1,1],[1,4],[1,7],[4,1],[4,4],[4,7],[7,1],[7,4],[7,7]]}]"))),
              ElementsAre(puzzle + " <centre-dot> T"));
  EXPECT_THAT(
      read(scl_link(short_json(",ca:[{ce:[[0,0],[0,1]],v:12,sum:12,unique:t},{ce:[[2,0],[3,0]],unique:t}]"))),
      ElementsAre(puzzle + " <killer:r1c1r1c2=12+killer:r3c1r4c1>"));
  const Record told =
      read_puzzles(scl_link(short_json(",ca:[{v:'rules: Be kind.'},{v:'solution: " + solution + "'}]")))
          .at(0);
  EXPECT_EQ(told.rules_text.value().words, "Be kind.");
  EXPECT_EQ(told.rules_text.value().solution, Grid(solution));
}

TEST(SclLink, NamesWhatWeDoNotModel) {
  EXPECT_THAT(read(scl_link(short_json(",u:[{c2:#F}],l:[{c:CFCFCF}],a:[{hl:0.3}],o:[{te:'X'}]"))),
              ElementsAre(EndsWith(": arrows, lines, overlays, underlays")));
  for (const std::string cage : {"v:9", "v:'<9',unique:t", "v:9,unique:t,hidden:t", "unique:t,sum:9"}) {
    EXPECT_THAT(read(scl_link(short_json(",ca:[{ce:[[0,0],[0,1]]," + cage + "}]"))),
                ElementsAre(EndsWith(": cages")))
        << cage;
  }
  EXPECT_THAT(read(scl_link(short_json(",metadata:{norowcol:t}"))), ElementsAre(EndsWith(": norowcol")));
  EXPECT_THAT(read(scl_link(replaced(short_json(), "{v:9}", "{centremarks:[1]}"))),
              ElementsAre(EndsWith(": centremarks")));
  EXPECT_THAT(read(scl_link(replaced(short_json(), "[8,8]", "[8,9]"))),
              ElementsAre(HasSubstr("outside its grid")));
  EXPECT_THAT(read(scl_link(replaced(short_json(), ",re:", ",vd:"))), ElementsAre(HasSubstr("no boxes")));
}

TEST(Fpuzzles, AcceptsMetadataCagesAndAnExportersRegions) {
  EXPECT_THAT(read(link_with(R"("cage":[{"value":"msgcorrect: Well done, killer!"}])", R"("_region":0)")),
              ElementsAre(puzzle + " <classic>"));
  EXPECT_THAT(read(link_with(R"("cage":[{"cells":["R1C1"],"value":"FOW"}])")),
              ElementsAre(EndsWith(": cage")));
}

TEST(PageAddress, IsReadWithItsRulesMarksAndTitle) {
  const std::string marked = Puzzle(Grid(puzzle), CandidateSet({Cell(0)}, {Digit(1)})).to_string();
  for (const std::string start :
       {"http://127.0.0.1:8181/#play=", "localhost:8181/#set=", "file:///a/windoku.html#play=", "#play="}) {
    EXPECT_THAT(read(start + puzzle), ElementsAre(puzzle)) << start;
    EXPECT_THAT(read(start + marked + "&rules=x%2Banti-king&title=Gr%C3%B6%C3%9Fe+%26+rules%3Dpercent"),
                ElementsAre(marked + " <x+anti-king> Größe & rules=percent"))
        << start;
  }
}

TEST(Link, ThatIsCutShortIsCalledDamaged) {
  for (const std::string& link : {link_with(), scl_link(short_json()), "http://localhost/#play=" + puzzle}) {
    for (std::size_t size = 40; size + 8 < link.size(); size += 7)
      EXPECT_THAT(read(link.substr(0, size)), ElementsAre("1: the link is damaged or cut short")) << size;
  }
  EXPECT_THAT(read("#play=" + puzzle + "&title=Gr%C3"), ElementsAre(HasSubstr("damaged")));
}

}  // namespace
}  // namespace windoku::links_test
// NOLINTEND(performance-inefficient-string-concatenation)
