#pragma once

#include <wayfield/io/picture.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield {

/// Why a map does not meet a requirement, and where.
struct Failure {
    std::string reason;  ///< With positions as the map's editor counts them.
    FaceId face;
    Picture picture;
};

/// Something that a map must offer, in words. A and B are positions as the command line takes them.
///
///     A reaches [every] B [within COST]
///     no traps [from A] [to B]
///     one region
///     no chokepoint between A and B
///
/// Each may end with "for TRAVELLER". Where A names several faces, each of them must reach. Without
/// "from", every open face must lead to B.
class Requirement {
public:
    /// Throws `Error` for other words.
    explicit Requirement(const std::string& text);

    /// The name after "for", by which the caller chooses the graph. Empty if there is none.
    [[nodiscard]] const std::string& traveller() const { return traveller_; }
    /// Nothing if it is met. Throws `Error` for a place that the map lacks. Only "reaches" allows for keys,
    /// and then needs regions that were made without `takes_keys`.
    [[nodiscard]] std::optional<Failure> check(const Reachability& reachability,
                                               const Progress& progress = {}) const;

private:
    enum class Kind : std::uint8_t { reaches_any, reaches_every, no_traps, one_region, no_chokepoint };

    Kind kind_ = Kind::one_region;
    std::string from_;
    std::string to_;
    double budget_ = infinity;
    std::string traveller_;
};

}  // namespace wayfield
