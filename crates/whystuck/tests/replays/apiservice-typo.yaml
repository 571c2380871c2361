evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      namespace: apiservice-typo
  - objects:
      detail: full
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      labels:
        matchLabels:
          kubernetes.io/service-name: custom-metrics
      namespace: default
  - objects:
      detail: full
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      labels:
        matchLabels:
          kubernetes.io/service-name: reports
      namespace: default
  - objects:
      detail: full
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      labels:
        matchLabels:
          kubernetes.io/service-name: metrics-server
      namespace: kube-system
  discovery:
    broken:
      gone.example.com/v1: the API server marks its discovery as stale
      metrics.k8s.io/v1beta1: the API server marks its discovery as stale
      port.example.com/v1: the API server marks its discovery as stale
      typo.example.com/v1: the API server marks its discovery as stale
    resources:
    - deletable: true
      kind: EndpointSlice.discovery.k8s.io
      namespaced: true
      plural: endpointslices
      versions:
      - v1
  objects:
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:03Z"
      deletionTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: apiservice-typo
      name: apiservice-typo
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: "Discovery failed for some groups, 4 failing: unable to retrieve the complete list of server APIs: gone.example.com/v1: stale GroupVersion discovery: gone.example.com/v1, metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1, port.example.com/v1: stale GroupVersion discovery: port.example.com/v1, typo.example.com/v1: stale GroupVersion discovery: typo.example.com/v1"
        reason: DiscoveryFailed
        status: "True"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: All content successfully deleted, may be waiting on finalization
        reason: ContentDeleted
        status: "False"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
  - detail: metadata
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:38Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: default
      name: default
      uid: 00000005-0000-4000-8000-000000000005
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:08Z"
      finalizerManagers: {}
      labels:
        app: adapter
        tier: api
      name: adapter-0
      namespace: default
      uid: 00000006-0000-4000-8000-000000000006
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        ports:
        - containerPort: 4443
          name: https
        volumeMounts:
        - mountPath: /var/tmp/whystuck-tools
          name: python
        - mountPath: /pki
          name: pki
        - mountPath: /lib
          name: lib
        - mountPath: /lib64
          name: lib64
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-7p6lx
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/tmp/whystuck-tools
        name: python
      - hostPath:
          path: /var/tmp/whystuck-lab/pki
        name: pki
      - hostPath:
          path: /lib
        name: lib
      - hostPath:
          path: /lib64
        name: lib64
      - name: kube-api-access-7p6lx
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:08Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:08Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://3e21fe617681c38169742f4b0a25c0ad4e45b3742d7899d09670804a4f6d43d0
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:08Z"
      finalizerManagers: {}
      labels:
        app: reports
      name: reports
      namespace: default
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        ports:
        - containerPort: 4443
          name: https
        volumeMounts:
        - mountPath: /var/tmp/whystuck-tools
          name: python
        - mountPath: /pki
          name: pki
        - mountPath: /lib
          name: lib
        - mountPath: /lib64
          name: lib64
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-4bq4w
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/tmp/whystuck-tools
        name: python
      - hostPath:
          path: /var/tmp/whystuck-lab/pki
        name: pki
      - hostPath:
          path: /lib
        name: lib
      - hostPath:
          path: /lib64
        name: lib64
      - name: kube-api-access-4bq4w
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:08Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:08Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://be86b1668ba83bc03b43a5a1fab4b63641fff75ad074e161f014acf7cb85275a
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:08Z"
      finalizerManagers: {}
      labels:
        k8s-app: metrics-server
      name: metrics-server
      namespace: kube-system
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        ports:
        - containerPort: 4443
          name: https
        volumeMounts:
        - mountPath: /var/tmp/whystuck-tools
          name: python
        - mountPath: /pki
          name: pki
        - mountPath: /lib
          name: lib
        - mountPath: /lib64
          name: lib64
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-6sntb
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/tmp/whystuck-tools
        name: python
      - hostPath:
          path: /var/tmp/whystuck-lab/pki
        name: pki
      - hostPath:
          path: /lib
        name: lib
      - hostPath:
          path: /lib64
        name: lib64
      - name: kube-api-access-6sntb
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:14Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:08Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:14Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:14Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:08Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://0d308124fd572e98c39ae4f618c3e88b25d6e2baccb9f882d7e598e96624a2ae
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:15Z"
      finalizerManagers: {}
      labels: {}
      name: custom-metrics
      namespace: default
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      ports:
      - name: ""
        port: 443
        targetPort: 4443
      selector:
        app: adaptor
        tier: api
      type: ClusterIP
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels: {}
      name: reports
      namespace: default
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      ports:
      - name: ""
        port: 443
        targetPort: 8443
      selector:
        app: reports
      type: ClusterIP
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:19Z"
      finalizerManagers: {}
      labels: {}
      name: metrics-server
      namespace: kube-system
      uid: 00000011-0000-4000-8000-000000000011
    spec:
      ports:
      - name: https
        port: 443
        targetPort: https
      selector: {}
      type: ClusterIP
  - detail: full
    kind: APIService.apiregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:06Z"
      finalizerManagers: {}
      labels: {}
      name: v1.gone.example.com
      uid: 00000025-0000-4000-8000-000000000025
    spec:
      service:
        name: uninstalled
        namespace: default
        port: 443
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:06Z"
        message: service/uninstalled in "default" is not present
        reason: ServiceNotFound
        status: "False"
        type: Available
  - detail: full
    kind: APIService.apiregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:18Z"
      finalizerManagers: {}
      labels: {}
      name: v1.port.example.com
      uid: 00000029-0000-4000-8000-000000000029
    spec:
      service:
        name: reports
        namespace: default
        port: 443
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: "failing or missing response from https://10.244.0.5:8443/apis/port.example.com/v1: Get \"https://10.244.0.5:8443/apis/port.example.com/v1\": dial tcp 10.244.0.5:8443: connect: connection refused"
        reason: FailedDiscoveryCheck
        status: "False"
        type: Available
  - detail: full
    kind: APIService.apiregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:17Z"
      finalizerManagers: {}
      labels: {}
      name: v1.typo.example.com
      uid: 00000034-0000-4000-8000-000000000034
    spec:
      service:
        name: custom-metrics
        namespace: default
        port: 443
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: >-
          endpointslices for service/custom-metrics in "default" have no addresses with
          port name ""
        reason: MissingEndpoints
        status: "False"
        type: Available
  - detail: full
    kind: APIService.apiregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:20Z"
      finalizerManagers: {}
      labels: {}
      name: v1beta1.metrics.k8s.io
      uid: 00000035-0000-4000-8000-000000000035
    spec:
      service:
        name: metrics-server
        namespace: kube-system
        port: 443
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:20Z"
        message: cannot find endpointslices for service/metrics-server in "kube-system"
        reason: EndpointsNotFound
        status: "False"
        type: Available
  - detail: full
    endpoints:
    - conditions:
        ready: true
    kind: EndpointSlice.discovery.k8s.io
    metadata:
      annotations:
        endpoints.kubernetes.io/last-change-trigger-time: (withheld)
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      generateName: reports-
      labels:
        endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
        kubernetes.io/service-name: reports
      name: reports-9bj5h
      namespace: default
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: true
        kind: Service
        name: reports
        uid: 00000010-0000-4000-8000-000000000010
      uid: 00000038-0000-4000-8000-000000000038
    ports:
    - name: ""
      port: 8443
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: apiservice-typo
      namespace: null
time: "2025-01-01T12:00:00.726422248Z"
