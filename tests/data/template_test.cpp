#include "chat/template.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class TemplateTest : public QObject {
    Q_OBJECT

    static Json rendered(const std::string& source, const Json& variables = Json::object())
    {
        try {
            return jinja::Template(source).render(*jinja::Value::fromJson(variables).dict());
        } catch (const jinja::TemplateError&) {
            return nullptr;
        }
    }

    static std::string repeated(const char* piece, int times)
    {
        return QByteArray(piece).repeated(times).toStdString();
    }

private slots:
    void rendersAsJinjaDoes()
    {
        const Json expected = readJsonFile(sourcePath("tests/references/templates.json"));
        QVERIFY(expected["cases"].size() > 30);
        for (const Json& each : expected["cases"])
            QVERIFY2(rendered(each[0], expected["variables"]) == each[1],
                     (each.dump() + " gave " + rendered(each[0], expected["variables"]).dump()).c_str());
    }

    void aRunawayTemplateIsRefused()
    {
        const std::string growing = "{% set ns = namespace(a='ab') %}{% for i in range(1000) %}{% set ns.a = ";
        for (const std::string& source :
             {std::string("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}"), growing + "ns.a + ns.a %}{% endfor %}",
              growing + "[ns.a] %}{% endfor %}", growing + "[ns.a, ns.a] %}{% endfor %}", growing + "ns %}{% endfor %}",
              std::string("{{ range(10 ** 9) }}"), "{{ " + repeated("(", 100'000),
              "{{ " + repeated("not ", 100'000) + "1 }}", repeated("{% if 1 %}", 50'000),
              repeated("{% for i in range(999) %}", 5) + repeated("{% endfor %}", 5)})
            QVERIFY2(rendered(source).is_null(), source.substr(0, 150).c_str());
        QVERIFY(rendered("{{ 0" + repeated(" + 1", 100'000) + " }}") == "100000");
    }
};

const Suite<TemplateTest> templateSuite("template");
#include "template_test.moc"
