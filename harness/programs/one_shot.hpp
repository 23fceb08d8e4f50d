#pragma once
#include "harness/programs/program.hpp"
