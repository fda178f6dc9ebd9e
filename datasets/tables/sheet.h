#pragma once

#include "datasets/tables/record.h"
#include "datasets/tables/workbook.h"

namespace li4 {

/// Streams a sheet's rows. Cells that are merged down a column all get the value. The workbook must outlive this.
GridRows sheetRows(const Workbook& workbook, const Workbook::Sheet& sheet, const Task& task);

}  // namespace li4
