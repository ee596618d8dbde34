// The cages, lines, dots and outside clues of f-puzzles' JSON.
#pragma once

#include <vector>

#include "windoku/formats/read/links/link_draft.hpp"

namespace windoku {

/// The key of each kind of figure, and then those of the drawings that may repeat them.
std::vector<LinkDraft::Key> figure_keys();

/// The entry's "cells".
std::vector<Cell> cells_of_entry(const nlohmann::json& entry);

/// What a cell says of itself, as in "parity":"Odd". False unless that is a kind of figure on one cell.
bool take_cell_figure(LinkDraft& draft, Cell cell, const nlohmann::json& name);

}  // namespace windoku
