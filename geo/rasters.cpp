#include <algorithm>
#include <cmath>
#include <limits>

#include <gdal_priv.h>
#include <gdal_utils.h>

#include "gdal_support.hpp"
#include "memory_file.hpp"

namespace wayfield::geo {
namespace {

constexpr double no_data = std::numeric_limits<double>::infinity();

void transfer(GDALRasterBand& band, GDALRWFlag way, int first_row, void* values, std::size_t count,
              GDALDataType type) {
    const int columns = band.GetXSize();
    const auto rows = static_cast<int>(count / static_cast<std::size_t>(columns));
    if (band.RasterIO(way, 0, first_row, columns, rows, values, columns, rows, type, 0, 0, nullptr) !=
        CE_None)
        fail("row " + std::to_string(first_row) + " or one after it cannot be " +
             (way == GF_Read ? "read" : "written"));
}

void place(GDALDataset& dataset, const io::RasterFrame& frame) {
    if (std::optional transform = frame.transform) dataset.SetGeoTransform(transform->data());
    if (!frame.system) return;
    const OGRSpatialReference reference = reference_of(frame.system->definition);
    dataset.SetSpatialRef(&reference);
}

class GdalBand final : public io::RasterBand {
public:
    explicit GdalBand(const io::RasterRequest& request) {
        if (request.bytes) memory_.lend(*request.bytes);
        open(request.bytes ? memory_.name() : request.path, request);
        files = request.bytes ? std::vector<std::string>{} : files_of(*dataset_);
        const bool has_subdatasets = dataset_->GetRasterCount() == 0;
        if (has_subdatasets) open(subdataset(request.part), request);
        band_ = dataset_->GetRasterBand(band_number(has_subdatasets ? "" : request.part));
        if (GDALDataTypeIsComplex(band_->GetRasterDataType()) != 0) fail("the band holds complex numbers");

        frame = {dataset_->GetRasterXSize(), dataset_->GetRasterYSize()};
        if (io::GeoTransform transform{}; dataset_->GetGeoTransform(transform.data()) == CE_None)
            frame.transform = transform;
        CPLErrorReset();
        if (!frame.transform && dataset_->GetGCPCount() != 0)
            fail("the raster is placed by control points alone; warp it first");
        if (const OGRSpatialReference* const reference = dataset_->GetSpatialRef();
            reference != nullptr && frame.transform)
            frame.system = system_of(*reference);
        unit = band_->GetUnitType();
        int block_columns = 0;
        band_->GetBlockSize(&block_columns, &rows_at_once);
    }

    void read(int first_row, std::span<double> values) override {
        const Quiet quiet;
        transfer(*band_, GF_Read, first_row, values.data(), values.size(), GDT_Float64);
        if (band_->GetMaskFlags() == GMF_NODATA) {
            // Comparing here spares the mask a second reading.
            const double marker = GDALAdjustValueToDataType(band_->GetRasterDataType(),
                                                            band_->GetNoDataValue(), nullptr, nullptr);
            const bool is_nan = std::isnan(marker);
            std::ranges::replace_if(
                values, [&](double value) { return value == marker || (is_nan && std::isnan(value)); },
                no_data);
        } else if (band_->GetMaskFlags() != GMF_ALL_VALID) {
            std::vector<GByte> mask(values.size());
            transfer(*band_->GetMaskBand(), GF_Read, first_row, mask.data(), mask.size(), GDT_Byte);
            for (std::size_t i = 0; i < mask.size(); ++i) {
                if (mask[i] == 0) values[i] = no_data;
            }
        }
        if (const double scale = band_->GetScale(), offset = band_->GetOffset(); scale != 1 || offset != 0) {
            for (double& value : values) value = value == no_data ? value : value * scale + offset;
        }
        dataset_->FlushCache();
    }

private:
    void open(const std::string& name, const io::RasterRequest& request) {
        const std::string threads = std::to_string(request.threads);
        const CPLConfigOptionSetter parallel{"GDAL_NUM_THREADS", threads.c_str(), true};
        // Other formats may name further files, which would come from the disk.
        constexpr std::array<const char*, 2> self_contained{"GTiff", nullptr};
        dataset_.reset(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR,
                                         request.bytes ? self_contained.data() : nullptr));
        if (!dataset_) fail("this is no raster that GDAL reads");
    }

    [[nodiscard]] std::string subdataset(const std::string& wanted) const {
        const CPLStringList entries{dataset_->GetMetadata("SUBDATASETS"), FALSE};
        std::string names;
        for (int number = 1;; ++number) {
            const char* const full = entries.FetchNameValue(CPLSPrintf("SUBDATASET_%d_NAME", number));
            if (full == nullptr) break;
            const std::string name = std::string{full}.substr(std::string_view{full}.rfind(':') + 1);
            if (name == wanted) return full;
            names += (names.empty() ? "" : ", ") + name;
        }
        fail(names.empty()
                 ? "the file holds no raster"
                 : "the file holds the rasters " + names + "; put # and one of these after its name");
    }

    [[nodiscard]] int band_number(const std::string& wanted) const {
        const int count = dataset_->GetRasterCount();
        const bool has_alpha =
            count == 2 && dataset_->GetRasterBand(2)->GetColorInterpretation() == GCI_AlphaBand;
        if (wanted.empty() && (count == 1 || has_alpha)) return 1;
        for (int number = 1; number <= count && !wanted.empty(); ++number) {
            if (wanted == std::to_string(number) ||
                wanted == dataset_->GetRasterBand(number)->GetDescription())
                return number;
        }
        fail("the raster has the bands 1 to " + std::to_string(count) +
             "; choose one by putting #1 or the like after its name");
    }

    MemoryFile memory_{".tif"};
    GDALDatasetUniquePtr dataset_;
    GDALRasterBand* band_ = nullptr;
};

/// A view of the values.
GDALDatasetUniquePtr in_memory(const io::RasterFrame& frame, const double* values) {
    GDALDatasetUniquePtr dataset{
        driver_named("MEM").Create("", frame.columns, frame.rows, 0, GDT_Float64, nullptr)};
    std::array<char, 64> address{};
    CPLPrintPointer(address.data(), const_cast<double*>(values), address.size() - 1);
    CPLStringList options;
    options.SetNameValue("DATAPOINTER", address.data());
    if (!dataset || dataset->AddBand(GDT_Float64, options.List()) != CE_None)
        fail("the raster cannot be resampled");
    dataset->GetRasterBand(1)->SetNoDataValue(no_data);
    place(*dataset, frame);
    return dataset;
}

class GdalRasters final : public io::RasterAccess {
public:
    [[nodiscard]] bool recognises(const std::string& path) const override {
        const Quiet quiet;
        const GDALDatasetUniquePtr dataset{GDALDataset::Open(path.c_str(), GDAL_OF_RASTER)};
        io::GeoTransform transform{};
        return dataset &&
               (dataset->GetRasterCount() == 0 || dataset->GetGeoTransform(transform.data()) == CE_None);
    }

    [[nodiscard]] std::unique_ptr<io::RasterBand> open(const io::RasterRequest& request) const override {
        const Quiet quiet;
        return std::make_unique<GdalBand>(request);
    }

    void write(const io::RasterOutput& output) const override {
        const Quiet quiet;
        const CPLConfigOptionSetter no_side_file{"GDAL_PAM_ENABLED", "NO", false};
        constexpr int tile = 256;
        const io::RasterFrame& frame = output.frame;
        CPLStringList options;
        for (const char* const option :
             {"TILED=YES", "COMPRESS=ZSTD", "ZSTD_LEVEL=1", "PREDICTOR=2", "BIGTIFF=IF_SAFER"})
            options.AddString(option);
        options.SetNameValue("NUM_THREADS", std::to_string(output.threads).c_str());
        GDALDatasetUniquePtr dataset{
            driver_named("GTiff").Create(output.path.c_str(), frame.columns, frame.rows, 1,
                                         output.is_whole ? GDT_Int32 : GDT_Float64, options.List())};
        if (!dataset) fail("cannot be written");
        place(*dataset, frame);
        GDALRasterBand& band = *dataset->GetRasterBand(1);
        const double marker = output.is_whole ? -1 : std::nan("");
        band.SetNoDataValue(marker);
        std::vector<double> values;
        for (int row = 0; row < frame.rows; row += tile) {
            values.resize(static_cast<std::size_t>(frame.columns) *
                          static_cast<std::size_t>(std::min(tile, frame.rows - row)));
            output.fill(row, values);
            std::ranges::replace(values, no_data, marker);
            transfer(band, GF_Write, row, values.data(), values.size(), GDT_Float64);
            if (band.FlushCache() != CE_None) fail("cannot be written");
        }
        dataset.reset();
        if (CPLGetLastErrorType() >= CE_Failure) fail("cannot be written");
    }

    [[nodiscard]] std::vector<double> resample(const io::RasterFrame& from, std::span<const double> values,
                                               const io::RasterFrame& to,
                                               const std::string& method) const override {
        const Quiet quiet;
        std::vector<double> result(to.cell_count(), no_data);
        const GDALDatasetUniquePtr source = in_memory(from, values.data());
        const GDALDatasetUniquePtr target = in_memory(to, result.data());
        CPLStringList arguments;
        for (const char* const argument : {"-r", method.c_str(), "-et", "0"}) arguments.AddString(argument);
        const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options{
            GDALWarpAppOptionsNew(arguments.List(), nullptr), GDALWarpAppOptionsFree};
        GDALDatasetH handle = source.get();
        if (!options || GDALWarp(nullptr, target.get(), 1, &handle, options.get(), nullptr) == nullptr)
            fail("the raster cannot be resampled");
        return result;
    }
};

}  // namespace

const io::RasterAccess& raster_access() {
    static const GdalRasters access;
    return access;
}

}  // namespace wayfield::geo
