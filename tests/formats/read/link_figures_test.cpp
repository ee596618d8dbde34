// The figures of f-puzzles' JSON, as other tools write them.
#include <gmock/gmock.h>

#include "windoku/tests/formats/read/reading.hpp"

namespace windoku::link_figures_test {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::HasSubstr;

struct Sample {
  std::string keys;  // with single quotes
  std::string outcome;
};

std::vector<std::string> read_keys(const std::string& keys) {
  return read(link_with(replaced(keys, "'", "\"")));
}

TEST(LinkFigures, AreRead) {
  const std::vector<Sample> samples = {
      {"'killercage':[{'cells':['R1C2','R1C1'],'value':'12'},{'cells':['R3C1','R4C1'],'value':''}]",
       "killer:r1c1r1c2=12+killer:r3c1r4c1"},
      {"'killercage':[{'cells':['R2C2','R2C3','R2C4','R3C2','R3C3','R3C4','R4C2','R4C3','R4C4']}]",
       "house:r2c2r2c3r2c4r3c2r3c3r3c4r4c2r4c3r4c4"},
      {"'thermometer':[{'lines':[['R2C2','R1C1'],['R2C2','R2C3']]}]", "thermo:r2c2r1c1+thermo:r2c2r2c3"},
      {"'arrow':[{'cells':['R2C2'],'lines':[['R2C2','R1C1','R1C2'],['R2C2','R3C3','R3C4']]}]",
       "arrow:r2c2r1c1r1c2+arrow:r2c2r3c3r3c4"},
      {"'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1','R3C1']]}]", "pill:r1c1r1c2r2c1r3c1"},
      {"'whispers':[{'lines':[['R1C1','R1C2']],'value':'4'}],'line':[{'lines':[['R1C2','R1C1']]}]",
       "whisper:r1c1r1c2=4"},
      {"'difference':[{'cells':['R1C1','R1C2'],'value':3}],'ratio':[{'cells':['R2C1','R1C1']}]",
       "white-dot:r1c1r1c2=3+black-dot:r1c1r2c1"},
      {"'xv':[{'cells':['R1C1','R1C2'],'value':'V'},{'cells':['R2C1','R2C2'],'value':'x'}]",
       "xv:r1c1r1c2=5+xv:r2c1r2c2=10"},
      {"'negative':['xv','ratio'],'nonconsecutive':true", "non-consecutive+negative-ratio+negative-xv"},
      {"'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[8,3,3]}],'even':[{'cell':'R1C1'}]",
       "quadruple:r1c1r1c2r2c1r2c2=338+even:r1c1"},
      {"'littlekillersum':[{'cell':'R10C3','direction':'UL','cells':['R9C2','R8C1'],'value':'7'}]",
       "little-killer:r9c2r8c1=7"},
      {"'sandwichsum':[{'cell':'R0C4','value':'0'},{'cell':'R3C10','value':12}]",
       "sandwich:c4=0+sandwich:r3=12"},
  };
  for (const auto& [keys, rules] : samples)
    EXPECT_THAT(read_keys(keys), ElementsAre(fmt::format("{} <{}>", puzzle, parse_rules(rules).name())))
        << keys;
  EXPECT_THAT(read(link_with("", R"("parity":"Even")")), ElementsAre(puzzle + " <even:r1c1>"));
}

TEST(LinkFigures, OfNoCertainMeaningAreRefusedByName) {
  const std::vector<Sample> samples = {
      {"'killercage':[{'cells':['R1C1','R1C2'],'value':'<9'}]", "killercage (a value is no whole number)"},
      {"'killercage':[{'cells':['R1C1','R1C2'],'value':'0'}]", "killercage (killer takes"},
      {"'killercage':[{'cells':['R1C1','R1C2'],'value':'18'}]", "the cage of 18"},
      {"'killercage':[{'cells':['R1C9','R1C10']}]", "killercage (a cell lies outside"},
      {"'thermometer':[{'lines':[['R1C1','R1C2']],'slow':true}]", "thermometer with slow"},
      {"'thermometer':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']]}]", ": line"},
      {"'renban':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2','R1C3']]}]", ": line"},
      {"'whispers':[{'lines':[['R1C1','R1C2']]}],'text':[{'cells':['R1C1','R1C2'],'value':'4'}]", ": text"},
      {"'renban':[{'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]", "renban (a line branches)"},
      {"'regionsumline':[{'lines':[['R1C3','R1C4','R2C4','R2C3','R1C3']]}]", "which is a ring"},
      {"'arrow':[{'cells':['R1C1','R1C2','R1C3'],'lines':[['R1C1','R2C1']]}]", "arrow (a bulb has neither"},
      {"'arrow':[{'cells':['R1C1'],'lines':[]}]", "arrow (one has no line)"},
      {"'arrow':[{'cells':['R1C1'],'lines':[['R1C2','R1C3']]}]", "arrow (a line starts outside its bulb)"},
      {"'arrow':[{'cells':['R1C1','R1C2'],'lines':[['R1C1','R1C2','R1C3','R1C4']]}]", "through its own bulb"},
      {"'ratio':[{'cells':['R1C1','R1C2'],'value':'3'}],'negative':['ratio']", "negative-ratio beside"},
      {"'negative':['foglight']", "negative:foglight"},
      {"'xv':[{'cells':['R1C1','R1C2'],'value':'XV'}]", "xv (a value is neither X nor V)"},
      {"'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[12]}]",
       "quadruple (a value is no digit)"},
      {"'littlekillersum':[{'cell':'R0C3','direction':'DL'}]", "littlekillersum (one has no value)"},
      {"'littlekillersum':[{'cell':'R0C3','direction':'DL','cells':['R1C2'],'value':'7'}]", "points at"},
      {"'sandwichsum':[{'cell':'R0C0','value':'7'}]", "sandwichsum (one does not point into the grid"},
  };
  for (const auto& [keys, problem] : samples)
    EXPECT_THAT(read_keys(keys), ElementsAre(HasSubstr(problem))) << keys;
}

}  // namespace
}  // namespace windoku::link_figures_test
