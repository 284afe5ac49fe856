# Writes reference.json, which r-reference.test.mjs checks the engine against. It needs base R alone:
#   Rscript tests/engine/r/reference.R > tests/engine/r/reference.json && npm run format

source("tests/engine/r/json.R")

level <- 0.9

# `band(x)` gives the fitted value and the ends of its confidence and prediction intervals.
calibration <- function(band, y, search) {
  root <- function(column) uniroot(function(x) band(x)[, column] - y, search, tol = 1e-14)$root
  ends <- sort(c(root("predictionLower"), root("predictionUpper")))
  list(y = y, solution = list(x = root("fitted"), lower = ends[1], upper = ends[2]))
}

bands <- function(fitted, error, sigma, weight, freedom) {
  t <- qt((1 + level) / 2, freedom)
  new <- sqrt(error^2 + sigma^2 / weight)
  cbind(fitted, confidenceLower = fitted - t * error, confidenceUpper = fitted + t * error,
        predictionLower = fitted - t * new, predictionUpper = fitted + t * new)
}

columns <- function(table) lapply(as.data.frame(table), as.list)

tests <- function(fit) {
  table <- coef(summary(fit))
  lapply(list(coefficients = table[, 1], standardErrors = table[, 2], tValues = table[, 3], pValues = table[, 4]),
         function(values) as.list(unname(values)))
}

# `back` undoes the transformation of y; `rule` gives the weight at any x.
linear <- function(name, formula, data, model, at, rule = NULL, weights = NULL, y = NULL, back = NULL) {
  weight <- if (is.null(rule)) function(x) rep(1, length(x)) else rule
  data$w <- weight(data$x)
  fit <- lm(formula, data, weights = w)
  f <- summary(fit)$fstatistic
  band <- function(x) {
    new <- if (is.data.frame(x)) x else data.frame(x = x)
    table <- cbind(predict(fit, new, interval = "confidence", level = level),
                   predict(fit, new, interval = "prediction", level = level, weights = weight(new$x))[, -1, drop = FALSE])
    colnames(table) <- colnames(bands(0, 0, 0, 1, 1))
    if (is.null(back)) table else back(table)
  }
  jacobian <- if (is.null(back)) 0 else 2 * sum(log(data$y))
  diagnosis <- list(leverage = hatvalues(fit), cooksDistance = cooks.distance(fit), fStatistic = f[[1]],
                    fPValue = pf(f[[1]], f[[2]], f[[3]], lower.tail = FALSE),
                    aic = AIC(fit) + jacobian, bic = BIC(fit) + jacobian,
                    anova = list(regression = list(sumOfSquares = sum(head(anova(fit)[[2]], -1)), degreesOfFreedom = f[[2]]),
                                 residual = list(sumOfSquares = deviance(fit), meanSquare = sigma(fit)^2)))
  bounds <- confint(fit, level = level)
  if (is.null(back)) {
    diagnosis <- c(diagnosis, tests(fit), residualStandardError = sigma(fit))
  } else {
    bounds[1, ] <- back(bounds[1, ])
    diagnosis <- c(diagnosis, tests(fit)[c("tValues", "pValues")])
    diagnosis$logScaleR2 <- summary(fit)$r.squared
    diagnosis$coefficients <- c(back(coef(fit)[1]), coef(fit)[2])
  }
  diagnosis$lowerBounds <- as.list(unname(bounds[, 1]))
  diagnosis$upperBounds <- as.list(unname(bounds[, 2]))
  if (!identical(model$intercept, FALSE) && is.null(back)) {
    diagnosis$adjustedR2 <- summary(fit)$adj.r.squared
    diagnosis$chance <- list(percentile95 = qbeta(0.95, f[[2]] / 2, f[[3]] / 2))
  }
  x <- data$x
  if (model$kind == "multiple") {
    predictors <- data[names(at)]
    spread <- sqrt(diag(cov.wt(cbind(predictors, data$y), data$w)$cov))
    diagnosis$vif <- diag(solve(cov.wt(predictors, data$w, cor = TRUE)$cor))
    diagnosis$standardizedCoefficients <- coef(fit)[-1] * head(spread, -1) / tail(spread, 1)
    x <- unname(as.list(predictors))
  }
  quantiles <- qqnorm(rstandard(fit), plot.it = FALSE)
  list(name = name, digits = 10, request = list(x = x, y = data$y, model = model, weights = weights),
       diagnosis = diagnosis, at = if (is.data.frame(at)) unname(as.list(at)) else at,
       bands = lapply(columns(band(at)), unname),
       quantiles = list(theoretical = sort(quantiles$x), sample = sort(quantiles$y)),
       inversion = if (!is.null(y)) calibration(band, y, range(data$x)))
}

curve <- function(kind, formula, data, start, at, y, rule = function(x) rep(1, length(x)), weights = NULL) {
  value <- deriv(formula, names(start), function.arg = c(names(start), "x"))
  call <- as.formula(paste0("y ~ value(", toString(names(start)), ", x)"))
  data$w <- rule(data$x)
  solve <- function(rows) {
    suppressWarnings(nls(call, data[rows, ], start, weights = w,
                         control = list(tol = 1e-10, maxiter = 200, warnOnly = TRUE)))
  }
  evaluate <- function(fit, x) do.call(value, c(as.list(coef(fit)), list(x = x)))
  rows <- seq_len(nrow(data))
  fit <- solve(rows)
  band <- function(x) {
    fitted <- evaluate(fit, x)
    gradient <- attr(fitted, "gradient")
    bands(c(fitted), sqrt(rowSums((gradient %*% vcov(fit)) * gradient)), sigma(fit), rule(x), df.residual(fit))
  }
  left_out <- vapply(rows, function(row) data$y[row] - c(evaluate(solve(-row), data$x[row])), 0)
  diagnosis <- c(tests(fit), list(sse = deviance(fit), aic = AIC(fit), bic = BIC(fit), press = sum(data$w * left_out^2),
                                  leverage = hat(sqrt(data$w) * attr(evaluate(fit, data$x), "gradient"), FALSE)))
  list(name = kind, digits = 6, request = list(x = data$x, y = data$y, model = list(kind = kind), weights = weights),
       diagnosis = diagnosis, at = at, bands = lapply(columns(band(at)), unname),
       inversion = calibration(band, y, range(data$x)))
}

set.seed(20)
noisy <- function(x, y, noise) data.frame(x = x, y = round(y + rnorm(length(x)) * noise, 3))
steps <- c(1, 2, 3, 4.5, 6, 7, 8.5, 10, 11, 12.5, 14, 16)
standards <- data.frame(x = c(1, 2, 5, 10, 50, 100, 500, 1000), y = c(10.3, 19.6, 51, 99, 510, 985, 5150, 9800))
growth <- noisy(steps, 4 * exp(0.2 * steps), 0.8)
several <- data.frame(x = steps, x2 = round(steps + rnorm(12), 2), x3 = round(runif(12, 100, 900)))
several$y <- round(3 + several$x - 0.5 * several$x2 + 0.01 * several$x3 + rnorm(12), 2)
new_rows <- data.frame(x = c(5, 20), x2 = c(6, 15), x3 = c(300, 500))
doses <- 10^seq(-2, 2.4, 0.4)
line <- list(kind = "polynomial", degree = 1)

cat(json(list(version = R.version.string, confidence = level, cases = list(
  linear("line", y ~ x, noisy(steps, 30 - 1.5 * steps, 1), line, c(0, 8), y = 17),
  linear("quadratic", y ~ x + I(x^2), growth, list(kind = "polynomial", degree = 2), c(5, 20)),
  linear("weighted line", y ~ x, standards, line, c(3, 700), function(x) 1 / x^2, "1/x2", y = 300),
  linear("through the origin", y ~ 0 + x, standards, c(line, intercept = FALSE), c(3, 700), y = 3000),
  linear("logarithmic", y ~ log(x), noisy(steps, 2 + 3 * log(steps), 0.2), list(kind = "logarithmic"), c(0.5, 9), y = 7),
  linear("exponential on logs", log(y) ~ x, growth, list(kind = "exponential", method = "log"), c(0, 9), y = 20, back = exp),
  linear("weighted power on logs", log(y) ~ log(x), standards, list(kind = "power", method = "log"), c(3, 700),
         function(x) 1 / x, "1/x", y = 300, back = exp),
  linear("multiple", y ~ x + x2 + x3, several, list(kind = "multiple"), new_rows),
  curve("exponential", ~ a * exp(b * x), growth, list(a = 4, b = 0.2), c(5, 20), 30),
  curve("power", ~ a * x^b, noisy(steps, -9 * steps^-0.7, 0.1), list(a = -9, b = -0.7), c(0.5, 9), -4),
  curve("saturation", ~ a * x / (b + x), noisy(steps, 80 * steps / (3 + steps), 1), list(a = 80, b = 3), c(2.5, 30), 45,
        function(x) 1 / x, "1/x"),
  curve("logistic", ~ a / (1 + exp(-b * (x - c))), noisy(steps, 50 * plogis(0.6 * (steps - 8)), 1),
        list(a = 50, b = 0.6, c = 8), c(4, 20), 20),
  curve("dose-response", ~ d + (a - d) / (1 + (x / c)^b), noisy(doses, 5 + 90 / (1 + (doses / 0.7)^1.2), 1.5),
        list(a = 95, b = 1.2, c = 0.7, d = 5), c(0.05, 3), 40)
))), "\n")
