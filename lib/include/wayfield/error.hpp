#pragma once

#include <stdexcept>

namespace wayfield {

/// Bad input. The message names the cause and the place: a file and line, a position or a terrain.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A map has terrains that neither it nor the rules give a price. The message lists them.
class UnpricedTerrain : public Error {
public:
    using Error::Error;
};

/// A `Progress` callback asked for the work to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

}  // namespace wayfield
