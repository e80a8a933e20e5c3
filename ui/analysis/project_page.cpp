#include "ui/analysis/project_page.h"

#include "engine/base/tr.h"
#include "ui/analysis/analysis_page.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QGridLayout>

namespace duel {

ProjectPage::ProjectPage(WindowServices& services)
    : services_(services),
      project_(named("project-folder",
                     makeField(Tr::tr("Project's folder"), {},
                               Tr::tr("Maven, Gradle or plain folders with JUnit tests, or a Perl distribution")))),
      recent_(named("recent-projects", new ItemList(Tr::tr("Recent projects"), 2))),
      recentCard_(new Card(Tr::tr("Recent projects"), recent_)) {
    QPushButton* begin = makeStartButton("analyse", Tr::tr("Analyse"), "magnifier", [this] { start(); });
    connect(project_, &QLineEdit::returnPressed, begin, &QPushButton::click);
    QWidget* options = makeOptions();
    fold_ = named("options", makeFold(Tr::tr("Options"), options));
    recent_->onOpenedRow([this](int row) {
        fillIn(projects_.at(row));
        start();
    });
    fixHeight(recentCard_, 210);
    QLayout* heading = makeRow(
        {makePicture(colouredIcon("magnifier", theme().defender), 56),
         {makeColumn(
              {makeLabel(Tr::tr("Which tests is your project missing?"), Type::Title),
               makeParagraph(
                   Tr::tr("Small bugs are planted in a copy of your code, one at a time, and your tests run on each. "
                          "The project's own build and tests run in a sandbox, and your files are never written to."),
                   Type::Body)},
              3),
          1}},
        18);
    QWidget* banner = makeBannerFrame(
        theme().defender,
        makeColumn({heading, labelled(project_, {makeFolderButton(project_)}), makeRow({fold_, {}, begin}), options},
                   14, {24, 20, 24, 18}));
    QLayout* tips = makeTips({{"target", theme().success, Tr::tr("A score"),
                               Tr::tr("The share of the bugs that your tests notice, for each file.")},
                              {"bug", theme().attacker, Tr::tr("The survivors"),
                               Tr::tr("Each shows a missing test, or code that is not needed.")},
                              {"wand", theme().defender, Tr::tr("Tests to add"),
                               Tr::tr("The referee suggests one, or you hunt the survivors in a game.")}});
    tips_ = makeBox(tips);
    setLayout(
        makeColumn({new PageBar(this, Tr::tr("Home"), Tr::tr("Analyse a project")),
                    {makeScrolled(makeBox(centred(makeColumn({{}, banner, tips_, recentCard_, {}, {}}, 16), 16))), 1}},
                   0));
    setFocusProxy(project_);
}

void ProjectPage::setProject(const QString& folder) {
    const auto known = std::ranges::find(projects_, QDir(folder).canonicalPath(), &Settings::RecentProject::folder);
    fillIn(known == projects_.end() ? Settings::RecentProject{folder} : *known);
}

void ProjectPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    if (const Settings* settings = Settings::of(this))
        projects_ = settings->recentProjects();
    recent_->clear();
    for (const Settings::RecentProject& project : projects_)
        recent_->add({QDir(project.folder).dirName(), shortPath(project.folder)},
                     colouredIcon("folder", theme().muted));
    recentCard_->setVisible(!projects_.empty());
    tips_->setVisible(projects_.empty());
}

void ProjectPage::fillIn(const Settings::RecentProject& project) {
    project_->setText(shortPath(project.folder));
    for (const auto& [field, set] : options_)
        field->setText(project.options[field->objectName()].toString());
    fold_->setChecked(!project.options.isEmpty());
}

QWidget* ProjectPage::makeOptions() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(12);
    const auto add = [&](const QString& name, const QString& usual,
                         const std::function<void(AnalysisOptions&, const QString&)>& set) {
        const auto index = static_cast<int>(options_.size());
        grid->addLayout(labelled(options_.emplace_back(makeField(name, {}, usual), set).first), index / 2, index % 2);
        return options_.back().first;
    };
    const auto text = [](QString AnalysisOptions::*option) {
        return [option](AnalysisOptions& options, const QString& value) { options.*option = value; };
    };
    const auto list = [](QStringList AnalysisOptions::*option) {
        return [option](AnalysisOptions& options, const QString& value) {
            options.*option = value.split(QDir::listSeparator(), Qt::SkipEmptyParts);
        };
    };
    named("sources", add(Tr::tr("Files and folders to mutate, separated by colons"), Tr::tr("All sources"),
                         list(&AnalysisOptions::sources)));
    named("since",
          add(Tr::tr("Only lines changed since a git revision"), Tr::tr("All lines"), text(&AnalysisOptions::since)));
    named("tests", add(Tr::tr("Java: tests, separated by colons"), Tr::tr("All tests"), list(&AnalysisOptions::tests)));
    named("class-path", add(Tr::tr("Java: class path"), Tr::tr("From the build, or the jars in lib"),
                            list(&AnalysisOptions::classPath)));
    named("build-command",
          add(Tr::tr("Any language: the command that builds"), Tr::tr("None"), text(&AnalysisOptions::build)));
    named("test-command",
          add(Tr::tr("Any language: the command that tests"), Tr::tr("None"), text(&AnalysisOptions::command)));
    return makeBox(grid);
}

void ProjectPage::start() {
    if (!isFilled(project_))
        return;
    AnalysisOptions options{.project = pathIn(project_)};
    options.unsandboxed = services_.unsandboxed;
    Settings::RecentProject project{QDir(options.project).canonicalPath()};
    for (const auto& [field, set] : options_)
        if (const QString text = field->text().trimmed(); !text.isEmpty()) {
            set(options, text);
            project.options[field->objectName()] = text;
        }
    if (Settings* settings = Settings::of(this); settings && !project.folder.isEmpty())
        settings->rememberProject(project);
    emit pageRequested(new AnalysisPage(services_, options));
}

} // namespace duel
