#pragma once

#include "base/files.h"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

namespace truestep {

/// While it lives, this thread cannot write below the folder, even as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(fs::path folder) : m_folder(std::move(folder))
    {
        changeWritePermission(fs::perm_options::remove);
        ::syscall(SYS_capget, &m_header, m_capabilities.data());
        auto fewer = m_capabilities;
        fewer[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
        ::syscall(SYS_capset, &m_header, fewer.data());
    }

    ~ReadOnlyFolder()
    {
        ::syscall(SYS_capset, &m_header, m_capabilities.data());
        changeWritePermission(fs::perm_options::add);
    }

    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    void changeWritePermission(fs::perm_options change) const
    {
        std::error_code ignored;
        fs::permissions(m_folder, fs::perms::owner_write, change, ignored);
        for (fs::recursive_directory_iterator entry(m_folder, ignored), end; entry != end; entry.increment(ignored))
            fs::permissions(entry->path(), fs::perms::owner_write, change, ignored);
    }

    fs::path m_folder;
    __user_cap_header_struct m_header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> m_capabilities{};
};

} // namespace truestep
