// Shows values on edges, as bars, and on vertices, as diamonds: a board's roads and settlements.
#pragma once

#include "pictures/colouring.hpp"
#include "pictures/viewport.hpp"

namespace wayfield::io {

class PartValues {
public:
    /// Throws `Error` for values that the map lacks, or too many to be seen.
    explicit PartValues(const Picture& picture);

    [[nodiscard]] const std::vector<LegendEntry>& legend() const { return legend_; }
    void paint(Canvas& canvas, const Viewport& view) const;
    /// For an entry of that legend.
    static void paint_key(Canvas& canvas, const LegendEntry& entry, Point at);

private:
    struct Mark {
        PartKind kind;
        std::uint32_t part;
        Colour colour;
    };

    void add_texts(PartKind kind, const Texts& texts, const std::map<std::string_view, Colour>& colours);
    void add_numbers(PartKind kind, const Numbers& numbers);
    void add_mark(const Mark& mark);
    void explain(PartKind kind, Colour colour, std::string label);

    Map map_;
    std::vector<Mark> marks_;
    std::vector<LegendEntry> legend_;
};

}  // namespace wayfield::io
