#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include "gdal_support.hpp"
#include "memory_file.hpp"

namespace wayfield::geo {
namespace {

using PartKind = io::VectorPart::Kind;

std::vector<Point> points_of(const OGRSimpleCurve& curve) {
    std::vector<Point> points;
    for (const OGRPoint& point : curve) points.push_back({point.getX(), point.getY()});
    return points;
}

void add_parts(const OGRGeometry& geometry, std::vector<io::VectorPart>& parts) {
    if (geometry.IsEmpty() != 0) return;
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (OGR_GT_IsNonLinear(type) != 0) {
        add_parts(*OGRGeometryUniquePtr{geometry.getLinearGeometry()}, parts);
    } else if (type == wkbPoint) {
        parts.push_back({PartKind::point, {{{geometry.toPoint()->getX(), geometry.toPoint()->getY()}}}});
    } else if (type == wkbLineString) {
        parts.push_back({PartKind::line, {points_of(*geometry.toLineString())}});
    } else if (type == wkbPolygon) {
        io::VectorPart& part = parts.emplace_back(io::VectorPart{PartKind::polygon});
        for (const OGRLinearRing* const ring : *geometry.toPolygon()) part.paths.push_back(points_of(*ring));
    } else if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection) != 0) {
        for (const OGRGeometry* const member : *geometry.toGeometryCollection()) add_parts(*member, parts);
    } else {
        fail(std::string{"a feature is a "} + geometry.getGeometryName() +
             ", which is no point, line or polygon");
    }
}

OGRLayer& layer_named(GDALDataset& dataset, const std::string& wanted) {
    std::vector<OGRLayer*> layers;
    std::string names;
    for (OGRLayer* const layer : dataset.GetLayers()) {
        if (layer->GetGeomType() == wkbNone) continue;
        if (wanted.empty() || wanted == layer->GetName()) layers.push_back(layer);
        names += (names.empty() ? "" : ", ") + std::string{layer->GetName()};
    }
    if (layers.size() == 1) return *layers.front();
    fail(names.empty() ? "the file holds no layer of features"
                       : "the file holds the layers " + names + "; put # and one of these after its name");
}

/// A GeoPackage must name a system, and has two names for none.
bool is_defined(const OGRSpatialReference* reference) {
    return reference != nullptr && (reference->GetName() == nullptr ||
                                    !std::string_view{reference->GetName()}.starts_with("Undefined"));
}

template <class Curve>
Curve curve_of(const std::vector<Point>& points) {
    Curve curve;
    for (const Point point : points) curve.addPoint(point.x, point.y);
    return curve;
}

void set_geometry(OGRFeature& feature, const std::vector<io::VectorPart>& parts, PartKind kind) {
    if (parts.empty()) return;
    if (kind == PartKind::line) {
        const auto line = curve_of<OGRLineString>(parts.front().paths.front());
        feature.SetGeometry(&line);
        return;
    }
    OGRMultiPolygon polygons;
    for (const io::VectorPart& part : parts) {
        OGRPolygon polygon;
        for (const std::vector<Point>& points : part.paths) {
            auto ring = curve_of<OGRLinearRing>(points);
            polygon.addRing(&ring);
        }
        polygons.addGeometry(&polygon);
    }
    feature.SetGeometry(&polygons);
}

void fill_layer(OGRLayer& out, const io::VectorLayer& layer, PartKind kind) {
    for (std::size_t place = 0; place < layer.fields.size(); ++place) {
        const bool is_number =
            !layer.features.empty() && std::holds_alternative<double>(layer.features.front().values[place]);
        OGRFieldDefn field{layer.fields[place].c_str(), is_number ? OFTReal : OFTString};
        if (out.CreateField(&field) != OGRERR_NONE) fail("cannot be written");
    }
    for (const io::VectorFeature& given : layer.features) {
        OGRFeature feature{out.GetLayerDefn()};
        for (int place = 0; const auto& value : given.values) {
            const auto* const text = std::get_if<std::string>(&value);
            text != nullptr ? feature.SetField(place, text->c_str())
                            : feature.SetField(place, std::get<double>(value));
            ++place;
        }
        set_geometry(feature, given.parts, kind);
        if (out.CreateFeature(&feature) != OGRERR_NONE) fail("cannot be written");
    }
}

class GdalVectors final : public io::VectorAccess {
public:
    [[nodiscard]] std::vector<std::string> layer_names(const std::string& path) const override {
        const Quiet quiet;
        const GDALDatasetUniquePtr dataset{GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR | GDAL_OF_RASTER)};
        std::vector<std::string> names;
        if (!dataset) return names;
        for (OGRLayer* const layer : dataset->GetLayers()) names.emplace_back(layer->GetName());
        if (dataset->GetRasterCount() != 0 || dataset->GetMetadata("SUBDATASETS") != nullptr)
            names.emplace_back("a raster");
        return names;
    }

    [[nodiscard]] io::VectorLayer read(const std::string& path, const std::string& name) const override {
        const Quiet quiet;
        const GDALDatasetUniquePtr dataset{
            GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR | GDAL_OF_VERBOSE_ERROR)};
        if (!dataset) fail("this is no file of features that GDAL reads");
        OGRLayer& layer = layer_named(*dataset, name);
        io::VectorLayer result{.files = files_of(*dataset)};
        if (is_defined(layer.GetSpatialRef())) result.system = system_of(*layer.GetSpatialRef());
        const int count = layer.GetLayerDefn()->GetFieldCount();
        for (int place = 0; place < count; ++place)
            result.fields.emplace_back(layer.GetLayerDefn()->GetFieldDefn(place)->GetNameRef());
        CPLErrorReset();
        for (const auto& feature : layer) {
            io::VectorFeature& own = result.features.emplace_back();
            for (int place = 0; place < count; ++place)
                own.values.emplace_back(feature->GetFieldAsString(place));
            if (const OGRGeometry* const geometry = feature->GetGeometryRef())
                add_parts(*geometry, own.parts);
        }
        if (CPLGetLastErrorType() >= CE_Failure) fail("a feature cannot be read");
        return result;
    }

    [[nodiscard]] std::string write(const io::VectorLayer& layer, const std::string& name, PartKind kind,
                                    bool as_geopackage) const override {
        const Quiet quiet;
        const MemoryFile file{as_geopackage ? ".gpkg" : ".geojson"};
        GDALDatasetUniquePtr dataset{driver_named(as_geopackage ? "GPKG" : "GeoJSON")
                                         .Create(file.name(), 0, 0, 0, GDT_Unknown, nullptr)};
        OGRSpatialReference reference;
        CPLStringList options;
        if (layer.system) reference = reference_of(layer.system->definition);
        // Otherwise a GeoPackage would claim degrees.
        if (!layer.system) reference.SetLocalCS("Undefined Cartesian SRS");
        if (layer.system && !as_geopackage)
            options.AddString("RFC7946=YES").AddString("COORDINATE_PRECISION=9");
        OGRLayer* const out =
            dataset ? dataset->CreateLayer(name.c_str(), layer.system || as_geopackage ? &reference : nullptr,
                                           kind == PartKind::line ? wkbLineString : wkbMultiPolygon,
                                           options.List())
                    : nullptr;
        if (out == nullptr || out->StartTransaction() != OGRERR_NONE) fail("cannot be written");
        fill_layer(*out, layer, kind);
        if (out->CommitTransaction() != OGRERR_NONE) fail("cannot be written");
        dataset.reset();
        if (CPLGetLastErrorType() >= CE_Failure) fail("cannot be written");
        return file.bytes();
    }
};

}  // namespace

const io::VectorAccess& vector_access() {
    static const GdalVectors access;
    return access;
}

}  // namespace wayfield::geo
