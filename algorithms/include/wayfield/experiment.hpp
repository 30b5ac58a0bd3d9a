// Runs searches side by side on the same trips.
#pragma once

#include <wayfield/audit.hpp>
