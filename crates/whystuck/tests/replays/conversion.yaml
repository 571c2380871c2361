evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: Gadget.conversion.example.com
      namespace: conversion
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Gadget.conversion.example.com
      namespaced: true
      plural: gadgets
      versions:
      - v2
      - v1
  objects:
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:29Z"
      deletionTimestamp: "2025-01-01T11:58:13Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: conversion
      name: conversion
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: "Failed to delete all resource types, 1 remaining: conversion webhook for conversion.example.com/v1, Kind=Gadget failed: Post \"https://converter.conversion.svc:443/?timeout=30s\": service \"converter\" not found"
        reason: ContentDeletionFailed
        status: "True"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
  - detail: full
    kind: CustomResourceDefinition.apiextensions.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:09Z"
      finalizerManagers: {}
      labels: {}
      name: gadgets.conversion.example.com
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      conversion:
        webhook:
          clientConfig:
            service:
              name: converter
              namespace: conversion
              port: 443
      group: conversion.example.com
      names:
        kind: Gadget
      versions:
      - name: v1
        storage: true
      - name: v2
        storage: false
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:57:11Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2025-01-01T11:57:17Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
  - detail: metadata
    kind: Gadget.conversion.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:44Z"
      finalizerManagers: {}
      labels: {}
      name: red
      namespace: conversion
      uid: 00000039-0000-4000-8000-000000000039
  unconvertible:
  - - Gadget.conversion.example.com
    - "conversion webhook for conversion.example.com/v1, Kind=Gadget failed: Post \"https://converter.conversion.svc:443/?timeout=30s\": service \"converter\" not found"
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: conversion
      namespace: null
time: "2025-01-01T12:00:00.434672561Z"
