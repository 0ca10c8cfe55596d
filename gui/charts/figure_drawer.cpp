#include "gui/charts/figure_drawer.h"

#include "gui/charts/plot.h"

#include <future>

namespace truestep {

QByteArray drawFigure(const Figure& figure, QSize size, const Progress& progress)
{
    const auto drawing =
        std::make_shared<std::packaged_task<QByteArray()>>([figure, size] { return Plot::svgOf(figure, size); });
    std::future<QByteArray> svg = drawing->get_future();
    QMetaObject::invokeMethod(qApp, [drawing] { (*drawing)(); });
    // The window may close meanwhile.
    while (svg.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.throwIfCancelled();
    return svg.get();
}

} // namespace truestep
