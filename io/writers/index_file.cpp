#include <wayfield/io/index_file.hpp>

#include "files/output_file.hpp"

namespace wayfield {

SearchIndex read_index(const std::filesystem::path& path, const FaceGraph& graph) {
    return detail::blame(path.string(), [&] {
        std::ifstream in{path, std::ios::binary};
        if (!in) detail::fail("cannot be opened: ", std::generic_category().message(errno));
        return SearchIndex::read(in, graph);
    });
}

std::size_t write_index(const SearchIndex& index, const std::filesystem::path& path) {
    io::OutputFile file{path};
    index.write(file.stream());
    const auto size = static_cast<std::size_t>(std::max<std::streamoff>(file.stream().tellp(), 0));
    file.commit();
    return size;
}

}  // namespace wayfield
