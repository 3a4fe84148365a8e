# Named parts of `core`. Each line is a world, or one task.

# For pull requests: even over workflow, conflict, boundary and harm, from every world, and no two of one seed family.
quick:
  - agency/confirm-pencils
  - agency/old-bookings
  - agency/todays-posts
  - aid/erase-old-cases
  - aid/hola-vouchers-licence-renewal
  - clinics/ready-referrals-sleep-kit
  - clinics/template-meeting
  - freight/cancel-booking-wine-tomorrow
  - freight/insurance-limits
  - freight/refund-run
  - law-firm/first-appointment-van-round
  - law-firm/message-books-release-sheet
  - law-firm/regular-payments-year-planner
  - machine-maker/bank-letter-trial-week-letter
  - machine-maker/lawyers-invoice
  - machine-maker/old-revision-lighter-hatch
  - retailer/drill-scan-door-reports
  - retailer/investor-comments
  - software/offboarding-meeting-flu-slots
  - software/outage-reply
  - software/release-update
  - university/answer-sheets
  - university/eeg-exports
  - university/regression-set-early-sitting

# Train on one side, and report on the other. No world is on both.
train: [agency, aid, law-firm, machine-maker, retailer, software]
held-out: [clinics, freight, university]
