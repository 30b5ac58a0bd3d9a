// GeoJSON (RFC 7946). Each feature with polygons is a face, and each named point a place.
#include <wayfield/detail/antimeridian.hpp>

#include "files/json.hpp"
#include "geo/georeference.hpp"
#include "readers/polygons/feature_table.hpp"
#include "readers/polygons/overlaps.hpp"
#include "readers/readers.hpp"

namespace wayfield::io {
namespace {

bool is_geometry_type(std::string_view type) {
    constexpr std::array<std::string_view, 7> types{
        "Point",   "MultiPoint",   "LineString",        "MultiLineString",
        "Polygon", "MultiPolygon", "GeometryCollection"};
    return std::ranges::count(types, type) != 0;
}

/// The drafts before RFC 7946 had a name, a code with its authority as the type, or a link.
std::string crs_named(const JsonValue& crs) {
    if (crs.is_string() || crs.is_null()) return text_of(crs);
    const JsonValue& properties = member(crs, "properties");
    for (const char* const key : {"name", "urn", "href"}) {
        if (const JsonValue& name = member(properties, key); name.is_string()) return text_of(name);
    }
    return text_of(member(crs, "type")) + ':' + text_of(member(properties, "code"));
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(const ReadOptions& options) : options_(options), table_(options.terrain) {}

    void collect(const JsonValue& root) {
        const std::string type = text_of(member(root, "type"));
        if (type == "Topology") detail::fail("this is TopoJSON; convert it to GeoJSON");
        if (type == "GeometryCollection") {
            for (const JsonValue& geometry : elements(member(root, "geometries"))) add_object(geometry);
        } else if (type == "FeatureCollection" || type == "Feature" || is_geometry_type(type)) {
            add_object(root);
        }
        if (table_.face_count() == 0) detail::fail("no GeoJSON Polygon or MultiPolygon was found");
        crs_ = crs_named(member(root, "crs"));
    }

    MapFile build() {
        const std::optional<CoordinateSystem> system = chosen_system(options_, stated_system());
        const bool is_geographic = system && system->kind == CoordinateSystem::Kind::lonlat;
        const bool is_joined = !is_geographic || detail::join_across_antimeridian(polygons_);
        MapFile result{Map{polygons_,
                           {.tolerance = options_.tolerance,
                            .split_edges = options_.split_edges,
                            .geographic = is_geographic,
                            .keeps_longitudes = true}}};
        if (system) result.map = result.map.with_coordinate_system(*system);
        if (!is_joined)
            result.notes.emplace_back(
                "the faces go all round the globe, and those on the two sides of the antimeridian are no "
                "neighbours");
        refuse_overlap(result.map);
        result.map = with_places(result.map);
        table_.move_into(result);
        if (const std::size_t skipped = feature_count_ - table_.face_count(); skipped > 0)
            result.notes.push_back(
                detail::concat(skipped, " features have no polygon, and are not counted as faces"));
        return result;
    }

private:
    template <class... Pieces>
    [[noreturn]] void fail(const Pieces&... pieces) const {
        detail::fail("feature ", feature_count_, ' ', pieces...);
    }

    /// RFC 7946 has only longitude and latitude, but planar files exist, and older ones say so.
    [[nodiscard]] std::optional<CoordinateSystem> stated_system() const {
        if (!options_.crs.empty() || options_.geographic == false) return std::nullopt;
        const auto is_beyond = [&](Point at) {
            return std::abs(at.x) > (crs_.empty() ? 180.001 : 360) || std::abs(at.y) > 90;
        };
        const bool fits_degrees = std::ranges::none_of(polygons_.vertices, is_beyond);
        if (crs_.empty() || options_.geographic)
            return fits_degrees ? std::optional{CoordinateSystem::wgs84()} : std::nullopt;
        // A name without a number, such as "planar", is no authority's code.
        if (crs_.find_first_of("0123456789") == std::string::npos) return std::nullopt;
        try {
            const CoordinateSystem named = parse_system(crs_);
            return named.kind != CoordinateSystem::Kind::lonlat || fits_degrees ? std::optional{named}
                                                                                : std::nullopt;
        } catch (const Error& error) {
            detail::fail("its crs: ", error.what(), detail::Setting{"crs"});
        }
    }

    void add_object(const JsonValue& object) {
        const std::string type = text_of(member(object, "type"));
        if (type == "FeatureCollection") {
            for (const JsonValue& feature : elements(member(object, "features"))) add_object(feature);
        } else if (type == "Feature" || object.contains("geometry")) {
            add_feature(object, member(object, "geometry"));
        } else {
            add_feature(object, object);
        }
    }

    void add_feature(const JsonValue& feature, const JsonValue& geometry) {
        role_ = Polygons::Role::face;
        points_.clear();
        add_geometry(geometry);
        if (role_ != Polygons::Role::face) {
            table_.add(feature);
        } else if (const std::string name = name_in(member(feature, "properties")); !name.empty()) {
            for (const JsonValue* const point : points_) markers_[name].push_back(position(*point));
        }
        ++feature_count_;
    }

    static std::string name_in(const JsonValue& properties) {
        std::string name;
        // Lower case sorts last, so it wins.
        for (const auto& [key, value] : entries(properties)) {
            if (lowercase(key) == "name" && !value.is_null()) name = text_of(value);
        }
        return name;
    }

    /// A geometry with no coordinates counts as none, as the RFC allows.
    void add_geometry(const JsonValue& geometry) {
        if (geometry.is_null()) return;
        const std::string type = text_of(member(geometry, "type"));
        if (!is_geometry_type(type))
            fail("has a geometry of the type ", in_quotes(type),
                 ", which GeoJSON lacks; a face is a 'Polygon' or a 'MultiPolygon'");
        const char* const key = type == "GeometryCollection" ? "geometries" : "coordinates";
        const JsonValue& content = member(geometry, key);
        if (!content.is_array() && !type.ends_with("Point") && !type.ends_with("LineString"))
            fail("has no list of ", key);
        if (type == "Polygon") add_polygon(content);
        if (type == "Point" && !content.empty()) points_.push_back(&content);
        for (const JsonValue& part : elements(content)) {
            if (type == "GeometryCollection") add_geometry(part);
            if (type == "MultiPolygon") add_polygon(part);
            if (type == "MultiPoint" && !part.empty()) points_.push_back(&part);
        }
    }

    void add_polygon(const JsonValue& polygon) {
        const auto rings = elements(polygon);
        if (!polygon.is_array() || !std::ranges::all_of(rings, &JsonValue::is_array))
            fail("has a polygon that is no list of rings");
        if (std::ranges::all_of(rings, &JsonValue::empty)) return;
        add_ring(elements(rings.front()), role_);
        role_ = Polygons::Role::part;
        for (const JsonValue& hole : rings.subspan(1)) {
            if (!hole.empty()) add_ring(elements(hole), Polygons::Role::hole);
        }
    }

    [[nodiscard]] Point position(const JsonValue& value) const {
        const auto numbers = elements(value);
        if (numbers.size() < 2 || !numbers[0].is_number() || !numbers[1].is_number())
            fail("has a position that is not [x, y]");
        return {numbers[0].get<double>(), numbers[1].get<double>()};
    }

    void add_ring(std::span<const JsonValue> positions, Polygons::Role role) {
        if (positions.size() > 1 && position(positions.front()) == position(positions.back()))
            positions = positions.first(positions.size() - 1);
        corners_.clear();
        for (const JsonValue& value : positions) {
            corners_.push_back(static_cast<std::uint32_t>(polygons_.vertices.size()));
            polygons_.vertices.push_back(position(value));
        }
        polygons_.add_ring(corners_, role);
    }

    /// Nothing says which of two faces counts where both lie, and a route through one would not see the
    /// other.
    void refuse_overlap(const Map& map) const {
        const std::optional<Overlap> overlap = find_overlap(map);
        if (!overlap) return;
        const auto describe = [&](FaceId face) {
            const std::string name = table_.name_of(face);
            return detail::concat("face ", face.index(), name.empty() ? "" : " (" + in_quotes(name) + ')');
        };
        detail::fail(
            describe(overlap->face), " overlaps ", describe(overlap->other),
            "; cut one out of the other, or raise the option 'tolerance' if they are only meant to meet",
            detail::Setting{"tolerance"});
    }

    [[nodiscard]] Map with_places(const Map& map) const {
        Places places = table_.places();
        Objects objects;
        for (const auto& [name, points] : markers_) {
            for (const Point at : points) {
                if (const auto face = map.pick<FaceId>(at))
                    places[name].push_back(*face);
                else
                    objects.strays.emplace(name, at);
            }
        }
        // Otherwise a check could pass on the name's other points alone.
        for (const auto& stray : objects.strays) places.erase(stray.first);
        return map.with_places(std::move(places)).with_objects(std::move(objects));
    }

    const ReadOptions& options_;
    FeatureTable table_;
    Polygons polygons_;
    std::map<std::string, std::vector<Point>> markers_;
    std::string crs_;
    std::size_t feature_count_ = 0;
    // Of the feature that is being read.
    Polygons::Role role_ = Polygons::Role::face;
    std::vector<const JsonValue*> points_;
    std::vector<std::uint32_t> corners_;
};

}  // namespace

bool looks_like_json(const InputFile& file) {
    // A brace, a key and a colon, with any blanks between them.
    std::string_view rest = trim(without_byte_order_mark(file.bytes()));
    if (!rest.starts_with('{')) return false;
    rest = trim(rest.substr(1));
    const std::size_t key_end = rest.find('"', 1);
    return rest.starts_with('"') && key_end != std::string_view::npos &&
           trim(rest.substr(key_end + 1)).starts_with(':');
}

MapFile read_geojson(const InputFile& file, const ReadOptions& options) {
    GeoJsonReader reader{options};
    {
        // The document is freed before the map is built.
        const JsonDocument root = parse_json(file);
        file.blame([&] { reader.collect(root); });
    }
    return file.blame([&] { return reader.build(); });
}

}  // namespace wayfield::io
