#pragma once

#include "chat/value.h"

namespace truestep::jinja {

/// A parsed template. It can read nothing but its variables and the date. Both calls throw `TemplateError`.
class Template {
public:
    explicit Template(std::string_view source);

    std::string render(Dict variables) const;

private:
    std::function<std::string(Dict)> m_render;
};

} // namespace truestep::jinja
