#pragma once
#include "harness/system/disk.hpp"
