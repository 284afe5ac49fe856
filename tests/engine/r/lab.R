# Writes lab.json, which lab.test.mjs and comparison.test.mjs check the engine against. It needs base R alone:
#   Rscript tests/engine/r/lab.R > tests/engine/r/lab.json && npm run format

source("tests/engine/r/json.R")
set.seed(7)
z <- qnorm(0.975)
root <- function(f, range) uniroot(f, range, tol = 1e-14)$root
aicc <- function(fit, jacobian = 0) {
  K <- attr(logLik(fit), "df")
  AIC(fit) + jacobian + 2 * K * (K + 1) / (nobs(fit) - K - 1)
}

x <- c(0.5, 1, 2, 3, 5, 7, 8, 10)
sd <- round(0.1 + 0.05 * x, 3)
y <- round(2 + 3 * x + rnorm(8, sd = 1.5 * sd), 3)

# A line with error bars, on y or on ln y. `scale` takes y to what is fitted, and `slope` is its derivative.
error_bars <- function(scale, back, slope) {
  w <- 1 / (sd * slope(y))^2
  fit <- lm(scale(y) ~ x, weights = w)
  covariance <- summary(fit)$cov.unscaled
  errors <- sqrt(diag(covariance))
  height <- function(at) sum(coef(fit) * c(1, at))
  variance <- function(at) drop(c(1, at) %*% covariance %*% c(1, at))
  readings <- c(14.1, 14.6, 13.9)
  own <- mean(c(0.2, 0.3, 0.4)^2) / 3 * slope(mean(readings))^2
  edge <- function(side) root(function(at) height(at) + side * z * sqrt(variance(at) + own) - scale(mean(readings)), c(0, 10))
  left_out <- back(scale(y) - resid(fit) / (1 - hatvalues(fit)))
  sst <- sum((y - weighted.mean(y, sd^-2))^2 / sd^2)
  to_a <- c(1 / slope(back(coef(fit)[1])), 1)
  list(
    diagnosis = list(
      standardErrors = errors * to_a, scatterStandardErrors = sqrt(diag(vcov(fit))) * to_a,
      pValues = 2 * pnorm(-abs(coef(fit) / errors)),
      lowerBounds = c(back(coef(fit)[1] - z * errors[1]), coef(fit)[2] - z * errors[2]),
      chiSquared = deviance(fit), reducedChiSquared = deviance(fit) / 6,
      chiSquaredPValue = pchisq(deviance(fit), 6, lower.tail = FALSE),
      r2 = 1 - sum((y - back(fitted(fit)))^2 / sd^2) / sst, q2 = 1 - sum((y - left_out)^2 / sd^2) / sst,
      leverage = hatvalues(fit), aicc = aicc(fit, -2 * sum(log(slope(y))))),
    confidenceUpper = back(height(4) + z * sqrt(variance(4))),
    predictionUpper = back(height(4) + z * sqrt(variance(4) + (0.3 * slope(back(height(4))))^2)),
    solution = list(lower = edge(1), upper = edge(-1)))
}

# The mean of three readings on a line, where each has the variance that `own` gives for the fit's s.
calibration <- function(w, own) {
  fit <- lm(y ~ x, weights = w)
  edge <- function(side) root(function(at) {
    band <- predict(fit, data.frame(x = at), se.fit = TRUE)
    band$fit + side * qt(0.975, 6) * sqrt(band$se.fit^2 + own(sigma(fit), at) / 3) - 14.2
  }, c(1, 10))
  s <- sigma(fit) / sqrt(w[1])
  list(solution = list(lower = edge(1), upper = edge(-1)), aicc = aicc(fit),
       limits = list(standardDeviation = s, detectionLimit = 3.3 * s / coef(fit)[2], quantitationLimit = 10 * s / coef(fit)[2]))
}

dose <- rep(c(0.5, 1, 2, 4, 8, 16), 4)
enzyme <- rep(1:2, each = 12)
rate <- round(c(10, 11)[enzyme] * dose / (c(2, 3)[enzyme] + dose) + rnorm(24, sd = 0.3), 3)
f_test <- function(common, separate, f, p) {
  table <- anova(common, separate)
  list(fStatistic = table[2, f], pValue = table[2, p], numeratorFreedom = table[2, "Df"],
       denominatorFreedom = df.residual(separate), separateSse = deviance(separate), commonSse = deviance(common))
}

n <- 30
table <- data.frame(junk = round(rnorm(n), 3), a = round(runif(n, 0, 9), 2), b = round(rnorm(n), 3), g = factor(rep(1:3, 10)))
table$y <- round(with(table, 5 + 2 * a - b + c(0, 3, -2)[g] + rnorm(n)), 3)
table$w <- round(runif(n, 0.5, 2), 2)
forward <- function(intercept) {
  terms <- c("junk", "a", "b", "cbind(g == 2, g == 3) * 1")
  train <- table[1:24, ]
  test <- table[25:30, ]
  total <- function(rows) sum(rows$w * (rows$y - weighted.mean(rows$y, rows$w))^2)
  chosen <- c()
  lapply(seq_along(terms), function(step) {
    left <- setdiff(seq_along(terms), chosen)
    fits <- lapply(left, function(term) lm(reformulate(paste0("I(", terms[c(chosen, term)], ")"), "y", intercept), train, weights = w))
    best <- which.min(vapply(fits, deviance, 0))
    chosen <<- c(chosen, left[best])
    fit <- fits[[best]]
    r2 <- 1 - deviance(fit) / total(train)
    list(term = left[best] - 1, k = fit$rank, r2 = r2, adjustedR2 = 1 - (1 - r2) * 23 / df.residual(fit),
         q2 = 1 - sum(train$w * (resid(fit) / (1 - hatvalues(fit)))^2) / total(train),
         testR2 = 1 - sum(test$w * (test$y - predict(fit, test))^2) / total(test))
  })
}

cat(json(list(
  version = R.version.string, x = x, y = y, sd = sd,
  errorBars = list(line = error_bars(identity, identity, function(y) 1 + 0 * y), log = error_bars(log, exp, function(y) 1 / y)),
  calibration = list(plain = calibration(rep(1, 8), function(s, at) s^2), ownSigma = calibration(rep(1, 8), function(s, at) 0.9^2),
                     byRule = calibration(x^-2, function(s, at) (s * at)^2), relative = calibration(sd^-2, function(s, at) (s * 0.9)^2)),
  kinetics = list(
    dose = dose, rate = rate,
    lines = f_test(lm(rate ~ dose, weights = 1 / dose), lm(rate ~ dose * factor(enzyme), weights = 1 / dose), "F", "Pr(>F)"),
    curves = f_test(nls(rate ~ a * dose / (b + dose), start = list(a = 10, b = 2)),
                    nls(rate ~ a[enzyme] * dose / (b[enzyme] + dose), start = list(a = c(10, 11), b = c(2, 3))), "F value", "Pr(>F)"),
    aicc = aicc(nls(rate ~ a * dose / (b + dose), start = list(a = 10, b = 2))),
    replicates = list(means = as.vector(tapply(rate, dose, mean)), standardDeviations = as.vector(tapply(rate, dose, stats::sd))),
    lackOfFit = anova(lm(rate ~ log(dose), weights = 1 / dose), lm(rate ~ factor(dose), weights = 1 / dose))[2, "Pr(>F)"]),
  selection = c(as.list(transform(table, g = as.numeric(g))), list(steps = forward(TRUE), stepsThroughOrigin = forward(FALSE)))
)), "\n")
