#!/usr/bin/env node
// Package managers link a command only if its file exists, and dist/ is built after installing.
import "./dist/bin.js";
