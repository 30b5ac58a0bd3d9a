#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include <cpl_vsi.h>

namespace wayfield::geo {

/// A name in GDAL's own file system, for as long as this lives.
class MemoryFile {
public:
    explicit MemoryFile(const std::string& extension) {
        static std::atomic<unsigned long> count = 0;
        name_ = "/vsimem/wayfield" + std::to_string(++count) + extension;
    }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() { VSIUnlink(name()); }

    [[nodiscard]] const char* name() const { return name_.c_str(); }

    /// The bytes must outlive it, and are only read.
    void lend(std::string_view bytes) const {
        VSIFCloseL(VSIFileFromMemBuffer(name(), reinterpret_cast<GByte*>(const_cast<char*>(bytes.data())),
                                        bytes.size(), FALSE));
    }
    [[nodiscard]] std::string bytes() const {
        vsi_l_offset size = 0;
        const GByte* const first = VSIGetMemFileBuffer(name(), &size, FALSE);
        return {reinterpret_cast<const char*>(first), static_cast<std::size_t>(size)};
    }

private:
    std::string name_;
};

}  // namespace wayfield::geo
