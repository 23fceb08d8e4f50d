// The proof that a path is a shortest one. With the replay and the table of legal moves, it is all
// that a verdict rests on.
#pragma once

#include <mazebench/maze.hpp>

#include "harness/verify/legal_moves.hpp"

namespace mazebench::harness {

// Whether the path is legal, and the distances prove that none is shorter; for an empty path, that
// there is none at all. The start and the goal are free cells. The path and the distances may come
// from anywhere, and hold anything.
bool proves_shortest(const Path& path, const DistanceField& distances, Cell start, Cell goal,
                     const LegalMoves& moves, StepLengths lengths);

}  // namespace mazebench::harness
