#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace wayfield {

/// Bad input. The message names the cause and the place: a file and line, a position or a terrain.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A map has terrains that neither it nor the rules give a price. The message lists them.
class UnpricedTerrain : public Error {
public:
    // Not part of the stable interface.
    using Suggestions = std::vector<std::pair<std::string, double>>;
    explicit UnpricedTerrain(const std::string& what, const Suggestions& suggestions = {})
        : Error(what), suggestions_(std::make_shared<Suggestions>(suggestions)) {}
    /// Where names speak of collision, or numbers may mean walls, the rules that they suggest.
    [[nodiscard]] const Suggestions& suggestions() const { return *suggestions_; }

private:
    std::shared_ptr<const Suggestions> suggestions_;  // So that a copy cannot throw.
};

/// A field, regions, landmarks or an index were used after their graph was edited.
class OutOfDate : public Error {
public:
    /// Not part of the stable interface.
    explicit OutOfDate(const std::string& what, const char* remedy = "updated or made anew")
        : Error("the graph has been edited, so " + what + " must be " + remedy) {}
};

/// A `Progress` callback asked for the work to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

}  // namespace wayfield
