#include "windoku/solver/logic/explain/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace windoku::logic {
namespace {

std::string statement_of(Fact fact) {
  return fmt::format("{} is {}{}", fact.candidate.cell.name(), fact.holds ? "" : "not ",
                     fact.candidate.digit.value());
}

std::string result_of(const Step& step) {
  if (step.placed) return fmt::format("So {}.", statement_of({*step.placed}));
  std::string text;
  DigitSet said;
  for (const Digit digit : kDigits) {
    const CellSet cells = step.struck.places(digit);
    if (cells.empty() || said.contains(digit)) continue;
    DigitSet alike;
    for (const Digit other : kDigits) {
      if (step.struck.places(other) == cells) alike.insert(other);
    }
    text += fmt::format("{} {} from {}", said.empty() ? "So strike" : ";", listed(alike), listed(cells));
    said |= alike;
  }
  return text + '.';
}

DigitSet digits_in(CellSet cells, const Position& marks) {
  DigitSet digits;
  for (const Cell cell : cells) digits |= marks.digits(cell);
  return digits;
}

// With chess moves, cells that share no house see each other too.
std::string_view no_cell_seeing(const Position& marks) {
  return marks.map().rules().pairs().empty() ? "no cell that shares a house with each of these"
                                             : "no cell that sees each of these";
}

std::string deadly_pattern_of(const Step& step, const Position& marks) {
  if (step.technique == Technique::bivalue_universal_grave) {
    std::vector<std::string> candidates;
    std::vector<std::string> statements;
    for (const Placement escape : step.escapes) {
      candidates.push_back(fmt::format("the {} in {}", escape.digit.value(), escape.cell.name()));
      statements.push_back(statement_of({escape}));
    }
    return fmt::format(
        "Without {}, every blank cell would have two digits, each with two places in every house. Every cell "
        "could then take its other digit, and there would be a second solution. So {}.",
        listed(candidates), listed(statements, "or"));
  }
  const bool is_worn = marks.candidates(step.cells, step.digits).size() < 2 * step.cells.size();
  return fmt::format(
      "If {} held only {}, the two could change places in every house{}, and there would be a second "
      "solution{}. So {} is {}.",
      listed(step.cells), listed(step.digits),
      marks.map().rules().pairs().empty() ? "" : " without a clash by any move",
      is_worn ? ", whatever has been struck" : "", listed(step.pivots, "or"),
      listed(digits_in(step.pivots, marks) - step.digits, "or"));
}

std::string link_of(const Inference& link) {
  const std::string fact = statement_of(link.fact);
  if (link.pattern) return fmt::format("Then {}, by that {}.", fact, name_of(link.pattern->technique));
  if (link.because.empty()) return fmt::format("Suppose {}.", fact);
  if (link.fact.holds && link.house != nullptr)
    return fmt::format("Then {}, the last place for it in {}.", fact, link.house->name());
  if (link.fact.holds) return fmt::format("Then {}, its last digit.", fact);
  const Placement cause = link.because.front().candidate;
  if (link.house == nullptr) return fmt::format("Then {}, as it is {}.", fact, cause.digit.value());
  if (is_pair(*link.house))
    return fmt::format("Then {}, as it is a {} from {}.", fact, name_of(link.house->kind), cause.cell.name());
  return fmt::format("Then {}, as it shares {} with {}.", fact, link.house->name(), cause.cell.name());
}

void add_branch(const Branch& branch, Position marks, Lines& lines) {
  const Step* last_pattern = nullptr;
  DigitSet lost;
  for (const Inference& link : branch) {
    if (link.pattern && link.pattern.get() != std::exchange(last_pattern, link.pattern.get())) {
      lines.push_back(fmt::format("    Now use this {}:", name_of(link.pattern->technique)));
      for (const std::string& line : argument_of(*link.pattern, marks)) lines.push_back("      " + line);
    }
    if (link.figure == nullptr) {
      lines.push_back((&link == &branch.front() ? "  " : "    ") + link_of(link));
    } else {
      // What a figure takes from one cell is told at once.
      const auto [cell, digit] = link.fact.candidate;
      const Inference& before = *std::prev(&link);
      if (before.figure == link.figure && before.fact.candidate.cell == cell) {
        lines.pop_back();
      } else {
        lost = {};
      }
      lost.insert(digit);
      lines.push_back(
          fmt::format("    Then {} is not {}, by {}.", cell.name(), listed(lost, "or"), link.figure->name()));
    }
    if (!link.fact.holds) marks.strike(link.fact.candidate);
  }
}

std::string opening_of_chain(const Step& step) {
  if (step.branches.size() == 1) return "Follow the links.";
  if (!step.houses.empty())
    return fmt::format("In {}, {} must go in {}.", step.houses[0]->name(), listed(step.digits),
                       listed(step.cells, "or"));
  if (step.digits.is_single())
    return fmt::format("Either {} is {} or it is not.", listed(step.cells), listed(step.digits));
  return fmt::format("{} is {}.", listed(step.cells), listed(step.digits, "or"));
}

}  // namespace

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    text += items[at];
  }
  return text;
}

std::string listed(CellSet cells, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(cell.name());
  return listed(names, conjunction);
}

std::string listed(DigitSet digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Digit digit : digits) names.emplace_back(1, digit.symbol());
  return listed(names, conjunction);
}

std::string listed(std::span<const House* const> houses) {
  std::vector<std::string> names;
  const HouseKind kind = houses.front()->kind;
  const bool is_plural = houses.size() > 1 && !is_pair(*houses.front()) &&
                         std::ranges::count(houses, kind, &House::kind) == std::ssize(houses);
  for (const House* house : houses)
    names.push_back(is_plural ? std::to_string(house->number) : house->name());
  if (!is_plural) return listed(names);
  return fmt::format("{}{} {}", name_of(kind), kind == HouseKind::box ? "es" : "s", listed(names));
}

std::string tell_last_cell(const Step& step, const Position& /*marks*/) {
  return fmt::format("{} is the last blank cell of {}.", listed(step.cells), step.houses[0]->name());
}

std::string tell_hidden_single(const Step& step, const Position& /*marks*/) {
  return fmt::format("In {}, {} has only one place left.", step.houses[0]->name(), listed(step.digits));
}

std::string tell_naked_single(const Step& step, const Position& /*marks*/) {
  return fmt::format("Every digit but {} is ruled out of {}.", listed(step.digits), listed(step.cells));
}

std::string tell_naked_subset(const Step& step, const Position& /*marks*/) {
  return fmt::format("In {}, {} have only {}, so they use up those digits.", step.houses[0]->name(),
                     listed(step.cells), listed(step.digits));
}

std::string tell_fish(const Step& step, const Position& /*marks*/) {
  return fmt::format("In {0}, {1} can go only in {2}, which therefore get their {1}s there.",
                     listed(step.houses), listed(step.digits), listed(step.covers));
}

std::string tell_intersection(const Step& step, const Position& marks) {
  const std::string start = fmt::format("In {}, {} must go in {}", step.houses[0]->name(),
                                        listed(step.digits), listed(step.cells, "or"));
  if (step.placed) {
    return fmt::format("{}, so the rest of {} cannot have it. That leaves it one place in {}.", start,
                       step.covers[0]->name(), step.houses[1]->name());
  }
  const House* cover = marks.map().house_around(step.cells | step.struck.places(step.digits.first()));
  if (cover != nullptr) return fmt::format("{}, so the rest of {} cannot have it.", start, cover->name());
  return fmt::format("{}, so {} can have it.", start, no_cell_seeing(marks));
}

std::string tell_hidden_subset(const Step& step, const Position& /*marks*/) {
  const std::string text = fmt::format("In {}, the digits {} can go only in {}, so they fill those cells.",
                                       step.houses[0]->name(), listed(step.digits), listed(step.cells));
  return step.placed ? fmt::format("{} That leaves one place for {}.", text, step.placed->digit.value())
                     : text;
}

std::string tell_strong_links(const Step& step, const Position& marks) {
  const std::string digit = listed(step.digits);
  const StrongLink& first = step.links.front();
  std::string text = fmt::format("In {}, if {} is not in {}, it is in {}.", first.house->name(), digit,
                                 listed(first.from, "or"), listed(first.to, "or"));
  for (std::size_t at = 1; at < step.links.size(); ++at) {
    const StrongLink& link = step.links[at];
    text += fmt::format(" Then {} keeps it out of {}, and {} has it in {}.", step.covers[at - 1]->name(),
                        listed(link.from), link.house->name(), listed(link.to, "or"));
  }
  if (step.covers.size() == step.links.size()) {
    const House& last = *step.covers.back();
    const std::string ends = is_pair(last) ? fmt::format("The ends are a {} apart", name_of(last.kind))
                                           : "Both ends lie in " + last.name();
    return fmt::format("{} {}, which closes a loop: in {}, {} must go in a cell of the loop.", text, ends,
                       listed(step.covers), digit);
  }
  return fmt::format("{} Either way, {} is in {}, and in {}.", text, digit,
                     listed(first.from | step.links.back().to, "or"), no_cell_seeing(marks));
}

std::string tell_wing(const Step& step, const Position& marks) {
  const Cell tip = step.pivots.first();
  const CellSet body = step.cells - step.pivots;
  const std::string start =
      fmt::format("{} is {}. {} see each other and have only {}.", tip.name(),
                  listed(marks.digits(tip), "or"), listed(body), listed(digits_in(body, marks)));
  if (!step.digits.is_single()) {
    return fmt::format(
        "{} {} sees every {} among them, so no digit repeats in these cells, and each must appear.", start,
        tip.name(), listed(marks.digits(tip)));
  }
  return fmt::format(
      "{0} If {1} is {2}, it sees every {2} of theirs, so they need all the rest, {3} included. Either way, "
      "{3} is in {4}, and in {5}.",
      start, tip.name(), listed(marks.digits(tip) - step.digits), listed(step.digits),
      listed(step.cells & marks.places(step.digits.first()), "or"), no_cell_seeing(marks));
}

std::string tell_uniqueness(const Step& step, const Position& marks) {
  std::string text = deadly_pattern_of(step, marks);
  if (step.houses.empty()) return text;
  if (!step.partners.empty()) {
    DigitSet used = digits_in(step.partners, marks);
    for (const Placement escape : step.escapes) used.insert(escape.digit);
    return fmt::format("{} With {}, that cell uses up {} in {}.", text, listed(step.partners), listed(used),
                       step.houses[0]->name());
  }
  DigitSet locked = digits_in(step.pivots, marks);
  for (const Placement escape : step.escapes) {
    locked &= marks.digits(escape.cell) - step.struck.digits(escape.cell) - DigitSet{escape.digit};
  }
  return fmt::format("{} The other must be {}, which has no further place in {}.", text, listed(locked),
                     step.houses[0]->name());
}

std::string tell_chain(const Step& step, const Position& marks) {
  const Branch& branch = step.branches.front();
  const Fact start = branch.front().fact;
  if (step.branches.size() > 1) return "Every case agrees.";
  if (step.technique == Technique::cycle) {
    return fmt::format(
        "That in turn means {}{}, which closes a loop. The statements are all true or all false, so of two "
        "cells that {} in a link, one has the digit.",
        statement_of(start), step.covers.empty() ? "" : ", through " + step.covers[0]->name(),
        marks.map().rules().pairs().empty() ? "share a house" : "see each other");
  }
  if (step.technique == Technique::chain && !step.placed) {
    return fmt::format("Either {} or {}, and what conflicts with both is false.",
                       statement_of({start.candidate}), statement_of(branch.back().fact));
  }
  const auto clash = std::ranges::find_if(branch, [&](const Inference& link) {
    return std::ranges::count(branch, Fact{link.fact.candidate, !link.fact.holds}, &Inference::fact) != 0;
  });
  return fmt::format("{} cannot both be and not be {}.", clash->fact.candidate.cell.name(),
                     clash->fact.candidate.digit.value());
}

std::vector<const Figure*> figures_of(const Step& step) {
  std::set<const Figure*> figures;
  if (step.tie != nullptr) figures.insert(step.tie->figures.begin(), step.tie->figures.end());
  for (const Branch& branch : step.branches) {
    for (const Inference& link : branch) {
      if (link.figure != nullptr) figures.insert(link.figure);
      if (!link.pattern) continue;
      for (const Figure* figure : figures_of(*link.pattern)) figures.insert(figure);
    }
  }
  return {figures.begin(), figures.end()};
}

Lines argument_of(const Step& step, const Position& marks) {
  if (step.branches.empty()) return {reason_of(step, marks) + ' ' + result_of(step)};
  Lines lines = {opening_of_chain(step)};
  for (const Branch& branch : step.branches) add_branch(branch, marks, lines);
  lines.push_back(reason_of(step, marks) + ' ' + result_of(step));
  return lines;
}

CellSet cells_to_look_at(const Step& step) {
  if (!step.houses.empty()) return {};
  if (step.tie != nullptr) return step.tie->cells;
  return step.technique == Technique::bivalue_universal_grave ? step.pivots : step.cells;
}

DigitSet digits_to_look_at(const Step& step) {
  const bool tells_digit = step.placed ? step.digits.contains(step.placed->digit)
                                       : step.technique == Technique::bivalue_universal_grave;
  return tells_digit ? DigitSet() : step.digits;
}

std::string where_to_look(const Step& step) {
  if (step.technique == Technique::search)
    return fmt::format("No step was found here, but a search gives {}.", listed(step.cells));
  if (step.tie != nullptr && !step.tie->sum)
    return fmt::format("Look at {}{}.", step.houses.empty() ? "" : listed(step.houses) + " and ",
                       name_of(*step.tie));
  return fmt::format("Look at {}.",
                     step.houses.empty() ? listed(cells_to_look_at(step)) : listed(step.houses));
}

}  // namespace windoku::logic
