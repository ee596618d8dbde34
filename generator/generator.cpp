#include "windoku/generator/generator.hpp"

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/local_search/jigsaw.hpp"
#include "windoku/generator/puzzle_maker.hpp"
#include "windoku/generator/random_grid.hpp"

namespace windoku {
namespace {

// Mixed into the seed, so that an easy puzzle is not the hard one of the same number with more clues.
std::uint64_t fingerprint_of(const Rules& rules, const Request& request) {
  std::uint64_t hash = 0;
  const auto add = [&hash](auto... values) {
    ((hash = Random(hash, static_cast<std::uint64_t>(values)).next()), ...);
  };
  for (const std::string_view text : {std::string_view(rules.name()), request.technique}) {
    for (const char symbol : text) add(symbol);
  }
  const auto [fewest, most] = request.clues.value_or(ClueRange{});
  add(fewest, most, request.symmetry, request.minimal, request.no_hidden_windows, request.new_regions);
  add(request.difficulty.has_value(), request.difficulty.value_or(Difficulty{}));
  add(request.from.fingerprint(), request.solution.value_or(Grid()).fingerprint());
  for (const Range range : {request.rating_tenths.value_or(Range{}), request.effort.value_or(Range{})})
    add(range.least, range.most);
  for (const Cell cell : request.pattern.value_or(CellSet())) add(cell.index());
  for (const Motif& motif : motifs()) {
    if (request.*motif.is_wanted) add(&motif - motifs().data());
  }
  for (const logic::Technique technique : logic::kTechniques) {
    if (!request.allowed.contains(technique)) add(technique);
  }
  if (request.for_both) add(true);
  return hash;
}

// The technique's name is then one that lasts, in one spelling.
Request with_own_text(Request request) {
  if (!request.technique.empty())
    request.technique = logic::name_of(logic::technique_called(request.technique));
  return request;
}

}  // namespace

struct Generator::State {
  Rules rules;
  Request request;
  Engine engine;
  std::uint64_t fingerprint = fingerprint_of(rules, request);
  std::optional<PuzzleMaker> maker = {};
  std::optional<HybridSearch> with_boxes = {};
  std::uint64_t earlier_sat_calls = 0;  // of the makers for earlier regions

  struct Prepared {
    std::uint64_t seed = 0;
    std::uint64_t first = 0;
    std::vector<Random> randoms;  // as they are after their drafts
    std::vector<Draft> drafts;
  } prepared = {};

  // False if the new regions show no solution soon. Under tight rules few have one, so a draw may be made to
  // fit a grid that has boxes.
  bool draw_new_regions(bool fits_a_grid, Random& random, const Cutoff& cutoff) {
    constexpr int kMostRestarts = 12;
    Grid digits = request.solution.value_or(request.from);
    if (fits_a_grid) {
      if (!with_boxes) with_boxes.emplace(rules_for_grids(rules, request));
      digits = random_grid(*with_boxes, digits, random, cutoff, kMostRestarts).value_or(digits);
    }
    const std::optional<Regions> regions = draw_regions(request.symmetry, digits, random);
    if (!regions) return false;
    earlier_sat_calls += maker ? maker->sat_calls() : 0;
    maker.emplace(RulesBuilder(rules).set_regions(*regions).build(), request, engine);
    return maker->finds_grid(random, cutoff, kMostRestarts);
  }
};

Generator::Generator(const Rules& rules, const Request& request, Engine engine)
    : state_(new State{rules, with_own_text(request), engine}) {
  refuse_if_figures_cannot_be_drawn(rules, request);
  if (request.new_regions) {
    refuse_if_no_regions_fit(rules, state_->request);
  } else {
    state_->maker.emplace(rules, state_->request, engine).check_request();
  }
}

Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

Generated Generator::generate(std::uint64_t seed, std::uint64_t number, const Cutoff& cutoff,
                              const std::function<void(int)>& on_progress) {
  Random random(seed ^ state_->fingerprint, number);
  Making making{random, cutoff, on_progress};
  if (const State::Prepared& prepared = state_->prepared;
      seed == prepared.seed && number - prepared.first < prepared.drafts.size()) {
    random = prepared.randoms[number - prepared.first];
    making.first_draft = prepared.drafts[number - prepared.first];
  }
  std::optional<Draft> draft;
  for (std::uint64_t attempts = 1; !draft && !cutoff.reached(); ++attempts) {
    constexpr int kAttemptsPerFittedDraw = 16;
    if (!state_->request.new_regions ||
        state_->draw_new_regions(attempts % kAttemptsPerFittedDraw == 0, random, cutoff))
      draft = state_->maker->attempt(making);
  }
  // A cutoff may have kept a clue that could go, so whatever it touched is not puzzle `number`.
  if (cutoff.reached() || !state_->maker->confirm(*draft, making))
    return {.nearest_clue_count = making.nearest_clue_count};
  if (state_->request.new_regions && !making.own_rules) making.own_rules = state_->maker->rules();
  return {draft->puzzle(), draft->solution, draft->given.size(), making.own_rules};
}

void Generator::prepare(std::uint64_t seed, std::uint64_t first, std::size_t count, const Cutoff& cutoff) {
  State::Prepared& prepared = state_->prepared = {seed, first};
  if (count < kFewestSolvedTogether || state_->request.new_regions) return;
  for (std::size_t at = 0; at < count; ++at)
    prepared.randoms.emplace_back(seed ^ state_->fingerprint, first + at);
  prepared.drafts = state_->maker->first_drafts(prepared.randoms, cutoff);
}

std::uint64_t Generator::sat_calls() const {
  return state_->earlier_sat_calls + (state_->maker ? state_->maker->sat_calls() : 0);
}

int fewest_known_clues(Variant variant) { return clue_record(Rules(variant))->fewest_known; }

}  // namespace windoku
