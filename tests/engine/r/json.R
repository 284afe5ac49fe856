json <- function(value) {
  if (is.list(value)) {
    value <- Filter(Negate(is.null), value)
    items <- vapply(value, json, "")
    if (is.null(names(value))) return(paste0("[", toString(items), "]"))
    return(paste0("{", toString(paste0('"', names(value), '": ', items)), "}"))
  }
  if (length(value) > 1) return(json(as.list(unname(value))))
  if (is.character(value)) paste0('"', value, '"') else if (is.logical(value)) tolower(value) else sprintf("%.15g", value)
}
