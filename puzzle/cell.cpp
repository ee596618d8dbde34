#include "windoku/puzzle/cell.hpp"

namespace windoku {

std::string Cell::name() const {
  return {'r', static_cast<char>('1' + row()), 'c', static_cast<char>('1' + column())};
}

std::string Placement::name() const { return cell.name() + '=' + digit.symbol(); }

}  // namespace windoku
