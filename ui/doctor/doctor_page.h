#pragma once

#include "engine/doctor/doctor.h"
#include "ui/services/services.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page.h"

namespace duel {

/// The checks of `mutant-duel doctor`, with how to mend what failed.
class DoctorPage : public Page {
public:
    explicit DoctorPage(WindowServices& services);

private:
    void check();
    void showDiagnoses(const std::vector<Diagnosis>& diagnoses);

    WindowServices& services_;
    Notice* summary_;
    QScrollArea* rows_;
    Job checking_;
};

/// Adds a button that opens the `DoctorPage` to another page's notice.
void offerDoctor(Notice& notice, Page* from, WindowServices& services);

} // namespace duel
