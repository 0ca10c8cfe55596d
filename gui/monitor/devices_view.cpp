#include "gui/monitor/devices_view.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QTableView>

namespace truestep {

DevicesView::DevicesView() : m_grid(new ChartGrid), m_model(new GridModel(this))
{
    setLayout(column({{m_grid, 3},
                      makeLabel(tr("Where the time goes"), "heading"),
                      {makeTable(m_model, "devices", tr("Where the time goes")), 2}}));
}

void DevicesView::display(const RunRecord& run, const std::shared_ptr<const RunCurves>& curves)
{
    constexpr std::array parts{&DeviceUse::passes, &DeviceUse::exchange, &DeviceUse::update, &DeviceUse::evaluation,
                               &DeviceUse::saving};
    std::map<std::int64_t, std::array<double, parts.size()>> seconds;
    for (const DeviceUse& use : curves->devices()) {
        for (size_t part = 0; part < parts.size(); ++part)
            seconds[use.rank][part] += use.*parts[part];
    }
    const std::vector<std::string> devices = deviceList(run.settings.devices);
    std::vector<Figure> figures{
        {":device/load", tr("Load, %")}, {":device/memory", tr("Memory, MB")}, {":device/speed", tr("Tokens/s")}};
    QList<QStringList> rows;
    std::vector<std::int64_t> hues;
    for (const auto& [rank, spent] : seconds) {
        const QString name = tr("Rank %1: %2").arg(rank).arg(rank < std::ssize(devices) ? devices[rank].c_str() : "–");
        hues.push_back(run.id - 1 + rank);
        for (Figure& figure : figures)
            figure.traces.push_back({run.id, name, curves,
                                     RunCurves::deviceCurve(fs::path(figure.curve).filename().c_str(), rank),
                                     hues.back()});
        rows << QStringList{name};
        for (const double part : spent)
            rows.last() << RunText::percent(part / std::reduce(spent.begin(), spent.end()));
    }
    m_grid->setFigures(seconds.empty() ? std::vector<Figure>() : figures);
    const auto cell = [rows, hues](int row, int column, int role) -> QVariant {
        if (role == Qt::DecorationRole && column == 0)
            return swatch(Theme::current().runColor(hues[row]));
        return role == Qt::DisplayRole ? rows[row][column] : QVariant();
    };
    m_model->setContent({{tr("Device"), tr("Forward and backward"), tr("Exchange and waiting"), tr("Update"),
                          tr("Evaluation"), tr("Saving")},
                         static_cast<int>(rows.size()),
                         cell});
}

} // namespace truestep
