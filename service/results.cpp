#include "windoku/service/results.hpp"

namespace windoku::service {

std::string in_order(std::vector<RankedText> ranked) {
  std::ranges::stable_sort(ranked, {}, &RankedText::rank);
  std::string text;
  for (const RankedText& record : ranked) text += record.text;
  return text;
}

std::string_view cause_of(const Cutoff& cutoff) {
  return cutoff.stop.stop_requested() ? "interrupted" : "the time limit ended the run";
}

}  // namespace windoku::service
