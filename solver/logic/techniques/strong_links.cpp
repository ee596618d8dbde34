// Skyscrapers, kites, empty rectangles and their loops: for one digit, strong links joined end to start.
//
//   A ===== B - - - C ===== D      If A is not the digit, B is; then C is not, and D is.
//   (house)  (join)  (house)       So a cell that sees both A and D loses the digit.
#include <algorithm>
#include <utility>

#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/best_step.hpp"

namespace windoku::logic {
namespace {

bool is_line(HouseKind kind) { return kind == HouseKind::row || kind == HouseKind::column; }

// A part of several cells is what a line has in one box, or what a box or window has in one line.
bool divides(const House& divider, const House& house) {
  const bool is_straight = is_line(house.kind) || house.kind == HouseKind::diagonal;
  return is_straight ? divider.is_box_or_region() : is_line(divider.kind);
}

void add_links(const HouseMap& map, const House& house, CellSet places, std::vector<StrongLink>& links) {
  const std::size_t first = links.size();
  const auto add = [&](CellSet from) {
    if (std::ranges::count(std::span(links).subspan(first), from, &StrongLink::from) != 0) return;
    links.push_back({&house, from, places - from});
    links.push_back({&house, places - from, from});
  };
  if (places.size() == 2) return add({places.first()});
  // Some part has the first place. Where two dividers cross at a place, it may go to either.
  for (const House* divider : map.houses_of(places.first())) {
    const CellSet rest = places - divider->cells;
    if (!divides(*divider, house) || rest.empty()) continue;
    for (const House* other : map.houses_of(rest.first())) {
      if (!divides(*other, house) || !other->cells.includes(rest)) continue;
      add(rest);
      if (!other->cells.includes(places)) add(places - other->cells);
    }
  }
}

// Parallel lines are the easiest to see; groups, windows and diagonals the hardest.
int shape_tenths(const std::vector<StrongLink>& chain) {
  bool rows = false;
  bool columns = false;
  bool boxes = false;
  for (const StrongLink& link : chain) {
    const HouseKind kind = link.house->kind;
    if (!link.from.is_single() || !link.to.is_single() || (!is_line(kind) && !link.house->is_box_or_region()))
      return 3;
    rows |= kind == HouseKind::row;
    columns |= kind == HouseKind::column;
    boxes |= link.house->is_box_or_region();
  }
  return (rows && columns ? 1 : 0) + (boxes ? 1 : 0);
}

class LinkSearch {
 public:
  LinkSearch(const Position& position, int count) : position_(position), map_(position.map()), count_(count) {
    constexpr int kUsualLinks = 128;
    links_.reserve(kUsualLinks);
    nodes_.reserve(kUsualLinks);
  }

  void run(Digit digit) {
    digit_ = digit;
    list_links();
    for (std::size_t first = 0; first < links_.size(); ++first) {
      chain_[0] = first;
      // Its reverse ends where this link starts.
      seeing_start_ = nodes_[first ^ 1].seeing_end;
      if (!seeing_start_.empty()) extend(1, links_[first].from | links_[first].to);
    }
  }

  std::optional<Step> take() { return best_.take(); }

 private:
  // What the search knows of one link.
  struct Node {
    CellSet seeing_end;  // the places outside the link that see all of its `to`
    int next_with_same_start = -1;
    // The links that can follow it: a stretch of `successors_`, listed when first needed.
    int first_successor = -1;
    int last_successor = -1;
    CellSet near_next_end;  // the places that are, or see, the end of one of those
  };

  void list_links() {
    links_.clear();
    nodes_.clear();
    successors_.clear();
    for (const House* house : map_.houses()) {
      const CellSet places = position_.places(digit_, *house);
      if (!places.empty()) add_links(map_, *house, places, links_);
    }
    first_starting_at_.fill(-1);
    for (const StrongLink& link : links_) {
      const int next =
          std::exchange(first_starting_at_[link.from.first().index()], static_cast<int>(nodes_.size()));
      nodes_.push_back(
          {.seeing_end = position_.places_seeing(digit_, link.to) - link.from, .next_with_same_start = next});
    }
  }

  const Node& with_successors(std::size_t index) {
    Node& node = nodes_[index];
    if (node.first_successor >= 0) return node;
    node.first_successor = static_cast<int>(successors_.size());

    for (const Cell cell : node.seeing_end) {
      for (int next = first_starting_at_[cell.index()]; next >= 0; next = nodes_[next].next_with_same_start) {
        if (!node.seeing_end.includes(links_[next].from)) continue;
        successors_.push_back(next);
        node.near_next_end |= nodes_[next].seeing_end | links_[next].to;
      }
    }
    node.last_successor = static_cast<int>(successors_.size());
    std::sort(successors_.begin() + node.first_successor, successors_.end());
    return node;
  }

  // Adds to the first `length` links of the chain, which have the cells `used`.
  void extend(int length, CellSet used) {
    const Node& node = with_successors(chain_[length - 1]);
    const bool is_last = length + 1 == count_;
    // The last link must close a loop, or have a cell that sees both ends.
    if (is_last && !seeing_start_.meets(node.near_next_end)) return;
    for (int at = node.first_successor; at < node.last_successor; ++at) {
      const std::size_t next = chain_[length] = successors_[at];
      const CellSet cells = links_[next].from | links_[next].to;
      if (used.meets(cells)) continue;
      if (!is_last) {
        extend(length + 1, used | cells);
      } else if ((next ^ 1) >= chain_[0]) {  // else this chain was met from its other end
        close(next, used | cells);
      }
    }
  }

  [[nodiscard]] const House* join(const StrongLink& link, const StrongLink& next) const {
    return map_.house_around(link.to | next.from);
  }

  void close(std::size_t last, CellSet used) {
    const CellSet lost = (seeing_start_ & nodes_[last].seeing_end) - used;
    if (seeing_start_.includes(links_[last].to)) {
      // In a loop, every join has the digit at one of its ends.
      CellSet lost_to_loop = lost;
      for (int at = 0; at + 1 < count_; ++at)
        lost_to_loop |= (nodes_[chain_[at]].seeing_end & nodes_[chain_[at + 1] ^ 1].seeing_end) - used;
      if (lost_to_loop.empty()) return;
      if (join(links_[last], links_[chain_[0]]) != nullptr) return consider(used, lost_to_loop, count_);
    }
    if (!lost.empty()) consider(used, lost, count_ - 1);
  }

  void consider(CellSet used, CellSet lost, int joins) {
    std::vector<StrongLink> chain(count_);
    for (int at = 0; at < count_; ++at) chain[at] = links_[chain_[at]];
    const Technique technique = count_ == 2 ? Technique::two_strong_links : Technique::three_strong_links;
    const Cost cost{base_tenths(technique) + shape_tenths(chain), -lost.size()};
    if (!best_.is_beaten_by(cost)) return;
    Step step{.technique = technique,
              .struck = {lost, {digit_}},
              .cells = used,
              .digits = {digit_},
              .links = chain};
    for (const StrongLink& link : chain) {
      step.houses.push_back(link.house);
      step.premises.insert(link.house->cells, {digit_});
    }
    for (int at = 0; at < joins; ++at) {
      const House* cover = join(chain[at], chain[(at + 1) % count_]);
      if (cover == nullptr) return;  // groups can see each other and yet share no house
      step.covers.push_back(cover);
    }
    best_.keep(cost, std::move(step));
  }

  const Position& position_;
  const HouseMap& map_;
  int count_;
  BestStep best_;
  Digit digit_;
  std::vector<StrongLink> links_;  // each followed by its reverse
  std::vector<Node> nodes_;        // for each link
  std::vector<std::size_t> successors_;
  std::array<int, kCellCount> first_starting_at_{};  // heads a list of the links, by the first cell of `from`
  std::array<std::size_t, 3> chain_{};               // places in `links_`
  CellSet seeing_start_;
};

}  // namespace

std::optional<Step> find_strong_links(const Position& position, int count, const Changes& changes) {
  LinkSearch search(position, count);
  for (const Digit digit : changes.digits) search.run(digit);
  return search.take();
}

}  // namespace windoku::logic
