#include "gdal_support.hpp"

#include <filesystem>
#include <set>

namespace wayfield::geo {
namespace {

void add_files(GDALDataset& dataset, std::set<std::string>& files) {
    const CPLStringList names{dataset.GetFileList()};
    constexpr std::array<const char*, 2> virtual_only{"VRT", nullptr};
    const bool names_others =
        dataset.GetDriver() != nullptr && dataset.GetDriver()->GetDescription() == std::string_view{"VRT"};
    for (const char* const name : std::span{names.List(), static_cast<std::size_t>(names.size())}) {
        std::error_code unknown;
        if (!files.insert(std::filesystem::weakly_canonical(name, unknown).string()).second || !names_others)
            continue;
        if (const GDALDatasetUniquePtr inner{GDALDataset::Open(name, GDAL_OF_RASTER, virtual_only.data())})
            add_files(*inner, files);
    }
}

}  // namespace

std::vector<std::string> files_of(GDALDataset& dataset) {
    std::set<std::string> files;
    add_files(dataset, files);
    files.erase("");
    return {files.begin(), files.end()};
}

}  // namespace wayfield::geo
